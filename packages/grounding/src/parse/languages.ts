import { extname } from 'node:path';

// Captures: a definition is its kind (`function`, `type` or `value`) around a `name`; then `reference` and `import`.
const JAVASCRIPT = `
  (function_declaration name: (_) @name) @function
  (generator_function_declaration name: (_) @name) @function
  (method_definition name: (_) @name) @function
  (class_declaration name: (_) @name) @type
  (variable_declarator name: (identifier) @name value: [(arrow_function) (function_expression)]) @function
  (pair key: (property_identifier) @name value: [(arrow_function) (function_expression)]) @function
  (assignment_expression
    left: (member_expression property: (_) @name) right: [(arrow_function) (function_expression)]) @function
  (program (lexical_declaration (variable_declarator name: (identifier) @name) @value))
  (export_statement (lexical_declaration (variable_declarator name: (identifier) @name) @value))
  (call_expression function: [(identifier) @reference (member_expression property: (_) @reference)])
  (new_expression constructor: (identifier) @reference)
  (import_statement source: (string (string_fragment) @import))
  (export_statement source: (string (string_fragment) @import))
  (call_expression function: (import) arguments: (arguments (string (string_fragment) @import)))
  (call_expression
    function: (identifier) @callee arguments: (arguments (string (string_fragment) @import)) (#eq? @callee "require"))`;

const TYPESCRIPT = `${JAVASCRIPT}
  (abstract_class_declaration name: (_) @name) @type
  (interface_declaration name: (_) @name) @type
  (type_alias_declaration name: (_) @name) @type
  (enum_declaration name: (_) @name) @type
  (function_signature name: (_) @name) @function
  (public_field_definition name: (_) @name value: (arrow_function)) @function
  (type_identifier) @reference`;

export const PATTERNS = {
  javascript: JAVASCRIPT,
  typescript: TYPESCRIPT,
  tsx: TYPESCRIPT,
  python: `
    (function_definition name: (_) @name) @function
    (class_definition name: (_) @name) @type
    (module (expression_statement (assignment left: (identifier) @name) @value))
    (call function: [(identifier) @reference (attribute attribute: (_) @reference)])
    (class_definition superclasses: (argument_list (identifier) @reference))
    (import_statement name: [(dotted_name) @import (aliased_import name: (_) @import)])
    (import_from_statement module_name: (_) @import)`,
  go: `
    (function_declaration name: (_) @name) @function
    (method_declaration name: (_) @name) @function
    (type_spec name: (_) @name) @type
    (source_file (const_declaration (const_spec name: (identifier) @name) @value))
    (source_file (var_declaration (var_spec name: (identifier) @name) @value))
    (call_expression function: [(identifier) @reference (selector_expression field: (_) @reference)])
    (type_identifier) @reference
    (import_spec path: (_) @import)`,
  rust: `
    (function_item name: (_) @name) @function
    (function_signature_item name: (_) @name) @function
    (macro_definition name: (_) @name) @function
    (struct_item name: (_) @name) @type
    (enum_item name: (_) @name) @type
    (trait_item name: (_) @name) @type
    (type_item name: (_) @name) @type
    (const_item name: (_) @name) @value
    (static_item name: (_) @name) @value
    (call_expression function: [
      (identifier) @reference (field_expression field: (_) @reference) (scoped_identifier name: (_) @reference)])
    (type_identifier) @reference
    (use_declaration argument: (_) @import)
    (mod_item name: (_) @import !body)`,
  java: `
    (method_declaration name: (_) @name) @function
    (class_declaration name: (_) @name) @type
    (interface_declaration name: (_) @name) @type
    (enum_declaration name: (_) @name) @type
    (record_declaration name: (_) @name) @type
    (field_declaration declarator: (variable_declarator name: (_) @name)) @value
    (method_invocation name: (_) @reference)
    (type_identifier) @reference
    (import_declaration (scoped_identifier) @import)`,
} as const;

export type Grammar = keyof typeof PATTERNS;

const EXTENSIONS: Readonly<Record<string, Grammar>> = {
  '.js': 'javascript',
  '.jsx': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.ts': 'typescript',
  '.mts': 'typescript',
  '.cts': 'typescript',
  '.tsx': 'tsx',
  '.py': 'python',
  '.pyi': 'python',
  '.go': 'go',
  '.rs': 'rust',
  '.java': 'java',
};

export function grammarOf(path: string): Grammar | undefined {
  return EXTENSIONS[extname(path)];
}
