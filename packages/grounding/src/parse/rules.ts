import type { Node } from 'web-tree-sitter';
import type { Grammar } from './languages.ts';

export type Kind = 'function' | 'type' | 'value';

type Found = Node | null | undefined;

export interface Findings {
  define(kind: Kind, whole: Node, name: Found): void;
  refer(name: Found): void;
  depend(specifier: Found): void;
}

type Rule = (node: Node, findings: Findings) => void;
/** By type of node. tree-sitter's own queries would be shorter, but take up to 100 ms a language to compile. */
type Rules = Readonly<Record<string, Rule>>;

const field = (node: Found, name: string): Found => node?.childForFieldName(name);
const ofType = (node: Found, ...types: string[]): Found => (node && types.includes(node.type) ? node : undefined);
const children = (node: Found, type: string): Node[] =>
  node?.namedChildren.filter((child) => child.type === type) ?? [];

const defines =
  (kind: Kind): Rule =>
  (node, { define }) =>
    define(kind, node, field(node, 'name'));

const refers: Rule = (node, { refer }) => refer(node);

/** `members` gives, for each way of writing `a.b()`, the field that holds `b`. */
const calls =
  (members: Readonly<Record<string, string>>): Rule =>
  (node, { refer }) => {
    const callee = field(node, 'function');
    const member = callee && members[callee.type];
    refer(member ? field(callee, member) : ofType(callee, 'identifier'));
  };

const bindsFunction =
  (valueField: string, nameOf: (node: Node) => Found): Rule =>
  (node, { define }) => {
    if (ofType(field(node, valueField), 'arrow_function', 'function_expression'))
      define('function', node, nameOf(node));
  };

function defineConstants(parent: Node, { define }: Findings): void {
  for (const declaration of children(parent, 'lexical_declaration')) {
    for (const each of children(declaration, 'variable_declarator'))
      define('value', each, ofType(field(each, 'name'), 'identifier'));
  }
}

const contentOf = (string: Found): Found => children(ofType(string, 'string'), 'string_fragment')[0];

const JAVASCRIPT: Rules = {
  program: defineConstants,
  function_declaration: defines('function'),
  generator_function_declaration: defines('function'),
  method_definition: defines('function'),
  class_declaration: defines('type'),
  variable_declarator: bindsFunction('value', (node) => ofType(field(node, 'name'), 'identifier')),
  pair: bindsFunction('value', (node) => ofType(field(node, 'key'), 'property_identifier')),
  assignment_expression: bindsFunction('right', (node) => field(field(node, 'left'), 'property')),
  new_expression: (node, { refer }) => refer(ofType(field(node, 'constructor'), 'identifier')),
  import_statement: (node, { depend }) => depend(contentOf(field(node, 'source'))),
  export_statement(node, findings) {
    defineConstants(node, findings);
    findings.depend(contentOf(field(node, 'source')));
  },
  call_expression(node, { refer, depend }) {
    const callee = field(node, 'function');
    if (callee?.type === 'member_expression') refer(field(callee, 'property'));
    else if (callee?.type === 'identifier' || callee?.type === 'import') {
      refer(ofType(callee, 'identifier'));
      if (/^(?:import|require)$/.test(callee.text)) depend(contentOf(children(field(node, 'arguments'), 'string')[0]));
    }
  },
};

const TYPESCRIPT: Rules = {
  ...JAVASCRIPT,
  abstract_class_declaration: defines('type'),
  interface_declaration: defines('type'),
  type_alias_declaration: defines('type'),
  enum_declaration: defines('type'),
  function_signature: defines('function'),
  public_field_definition: bindsFunction('value', (node) => field(node, 'name')),
  type_identifier: refers,
};

const PYTHON: Rules = {
  module(node, { define }) {
    for (const each of children(node, 'expression_statement').flatMap((line) => children(line, 'assignment')))
      define('value', each, ofType(field(each, 'left'), 'identifier'));
  },
  function_definition: defines('function'),
  class_definition(node, { define, refer }) {
    define('type', node, field(node, 'name'));
    for (const base of children(field(node, 'superclasses'), 'identifier')) refer(base);
  },
  call: calls({ attribute: 'attribute' }),
  import_statement(node, { depend }) {
    for (const name of node.childrenForFieldName('name')) depend(field(name, 'name') ?? name);
  },
  import_from_statement: (node, { depend }) => depend(field(node, 'module_name')),
};

const GO: Rules = {
  source_file(node, { define }) {
    for (const declaration of [...children(node, 'const_declaration'), ...children(node, 'var_declaration')]) {
      for (const spec of declaration.descendantsOfType(['const_spec', 'var_spec']))
        for (const name of children(spec, 'identifier')) define('value', spec, name);
    }
  },
  function_declaration: defines('function'),
  method_declaration: defines('function'),
  type_spec: defines('type'),
  call_expression: calls({ selector_expression: 'field' }),
  type_identifier: refers,
  import_spec: (node, { depend }) => depend(field(node, 'path')),
};

const RUST: Rules = {
  function_item: defines('function'),
  function_signature_item: defines('function'),
  macro_definition: defines('function'),
  struct_item: defines('type'),
  enum_item: defines('type'),
  trait_item: defines('type'),
  type_item: defines('type'),
  const_item: defines('value'),
  static_item: defines('value'),
  call_expression: calls({ field_expression: 'field', scoped_identifier: 'name' }),
  type_identifier: refers,
  use_declaration: (node, { depend }) => depend(field(node, 'argument')),
  mod_item: (node, { depend }) => depend(field(node, 'body') ? undefined : field(node, 'name')),
};

const JAVA: Rules = {
  method_declaration: defines('function'),
  class_declaration: defines('type'),
  interface_declaration: defines('type'),
  enum_declaration: defines('type'),
  record_declaration: defines('type'),
  field_declaration(node, { define }) {
    for (const each of node.childrenForFieldName('declarator')) define('value', node, field(each, 'name'));
  },
  method_invocation: (node, { refer }) => refer(field(node, 'name')),
  type_identifier: refers,
  import_declaration: (node, { depend }) => depend(children(node, 'scoped_identifier')[0]),
};

export const RULES: Readonly<Record<Grammar, Rules>> = {
  javascript: JAVASCRIPT,
  typescript: TYPESCRIPT,
  tsx: TYPESCRIPT,
  python: PYTHON,
  go: GO,
  rust: RUST,
  java: JAVA,
};
