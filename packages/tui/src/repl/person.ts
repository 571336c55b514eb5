import type { ApprovalRequest } from '@atris/core';
import type { Approval, Person } from '@atris/sdk';
import { describeApproval } from '../approval-view.ts';
import { dollars } from '../figures.ts';
import type { Paint } from '../text.ts';
import type { Asking, Question } from './asking.ts';
import { keyHints, nameOfKey } from './key-hints.ts';
import { ScopeReview } from './scope-review.ts';
import type { Screen } from './screen.ts';
import { wrapped } from './wrapped.ts';

export interface Seat {
  asking: Asking;
  screen: Screen;
  paint: Paint;
}

type Option<Answer> = readonly [key: string, label: string, answer: Answer];

/** The person at the keyboard, as a turn or a build sees them. `before` runs ahead of each question. */
export function personAt(seat: Seat, signal: AbortSignal, before: () => void = () => {}): Person {
  const { asking, screen, paint } = seat;
  const ask = <Answer>(question: Question<Answer>, withdrawn?: AbortSignal): Promise<Answer> => {
    before();
    screen.redrawSoon();
    return asking.ask(question, withdrawn ? AbortSignal.any([signal, withdrawn]) : signal);
  };
  // A command or a diff is shown as it is.
  const facts = (request: ApprovalRequest): string =>
    wrapped(
      describeApproval(request, paint),
      request.actions.length > 0 ? Number.POSITIVE_INFINITY : screen.size.columns,
    );
  return {
    reviewScope: (scope) => ask(new ScopeReview(scope, screen, paint)),
    approve: (request, withdrawn) =>
      ask(
        choice<Approval>(seat, facts(request), 'Allow it?', [
          ['y', 'once', 'once'],
          ['a', alwaysOf(request), 'always'],
          ['n', 'no', 'no'],
        ]),
        withdrawn,
      ),
    askForBudget: ({ spent, more }) =>
      ask(
        yesOrNo(
          seat,
          paint('yellow', `The budget is used up: ${dollars(spent)} is spent.`),
          `Spend up to ${dollars(more)} more?`,
        ),
      ),
  };
}

export function yesOrNo(seat: Seat, facts: string, question: string): Question<boolean> {
  return choice(seat, facts, question, [
    ['y', 'yes', true],
    ['n', 'no', false],
  ]);
}

/** The facts go to the scrollback, whole. The last option is the refusal, which Esc gives too. Enter gives none. */
function choice<Answer>(
  { screen, paint }: Seat,
  facts: string,
  question: string,
  options: readonly Option<Answer>[],
): Question<Answer> {
  const no = options.at(-1) as Option<Answer>;
  return {
    refusal: no[2],
    onShow: () => screen.print(facts),
    onAnswer: (answer) =>
      screen.print(paint('dim', `${question} ${options.find((option) => option[2] === answer)?.[1]}`)),
    lines: ({ columns }) =>
      wrapped(
        `${paint('bold', question)}  ${keyHints(
          paint,
          options.map(([key, label]) => [key, label]),
        )}`,
        columns,
      ).split('\n'),
    onKey(key) {
      const option = nameOfKey(key) === 'escape' ? no : options.find(([letter]) => letter === nameOfKey(key));
      return option && { answer: option[2] };
    },
  };
}

function alwaysOf({ actions }: ApprovalRequest): string {
  if (actions.length === 0) return 'always';
  return actions.every(({ kind }) => kind === 'write') ? 'always, for all edits' : 'always, for this command';
}
