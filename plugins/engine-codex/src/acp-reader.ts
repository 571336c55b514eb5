import { stripVTControlCharacters } from 'node:util';
import { type AcpReader, type EngineEvent, type EngineRequest, failure } from '@atris/core';
import { causeOf, readError, readRefusal, readWarning } from './notices.ts';

interface Update {
  sessionUpdate: string;
  messageId?: string;
  content?: { text?: string };
  kind?: string;
  name?: string;
  rawInput?: { command?: unknown };
  _meta?: { codex?: { threadStatus?: { type: string }; error?: { message: string; additionalDetails?: string } } };
}

// Nothing but their words sets the warnings of Zed's agent apart from the answer.
const ZED_WARNING =
  /^(?:Model metadata for `|Your account was flagged for |This session was recorded with |Falling back from WebSockets |Under-development features enabled|Heads up: Long threads)/;
// The current agent may warn before it has reported a status.
const EARLY_WARNING = /^(?:Config w|W)arning: .*\n\n$/s;
const ZED_RETRY = /Handled error during turn: (Reconnecting\S* \S+) .* Some\("(.*)"\)$/;

export function createAcpReader({ askFirst }: EngineRequest): AcpReader {
  /** Only the current agent reports one. */
  let threadStatus: string | undefined;
  let lastAside = '';

  function readText({ messageId, content }: Update): EngineEvent[] | undefined {
    const text = content?.text ?? '';
    // The current agent gives an id to what the model says, and none to its own remarks.
    const isAside = threadStatus || EARLY_WARNING.test(text) || ZED_WARNING.test(text);
    if (messageId || !isAside) return undefined;
    lastAside = text.replace(/^Warning: /, '').trim();
    return readWarning(lastAside);
  }

  function read(update: Update, standard: EngineEvent[]): EngineEvent[] | undefined {
    const { threadStatus: status, error } = update._meta?.codex ?? {};
    threadStatus = status?.type ?? threadStatus;
    if (error) return readError(`${error.message} (${error.additionalDetails ?? 'no details'})`);
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
        return readText(update);
      case 'agent_thought_chunk':
        return !update.messageId && update.content?.text?.startsWith('Model rerouted from ')
          ? readWarning(update.content.text.trim())
          : undefined;
      default:
        return standard.map((event) =>
          event.type === 'tool-start' ? { ...event, name: toolName(update) ?? event.name } : event,
        );
    }
  }

  return {
    update: (update, standard) => read(update as Update, standard),
    stderr(coloured) {
      const line = stripVTControlCharacters(coloured);
      const [, attempt, reason] = ZED_RETRY.exec(line) ?? [];
      return attempt ? readError(`${attempt} (${reason})`) : readRefusal(line);
    },
    result(_response, standard) {
      // The model in the answer is only the one that was asked for.
      const events = standard.filter(({ type }) => type !== 'model');
      // The current agent ends a failed turn like any other, with the error as its last words.
      return threadStatus === 'systemError'
        ? [...events.slice(0, -1), failed(lastAside || 'The turn failed.')]
        : events;
    },
    error({ data }, standard) {
      const message = (data as { message?: string } | undefined)?.message;
      return message && causeOf(message) ? [failed(message)] : standard;
    },
    // Codex asks only to leave its sandbox, so even a call that is labelled a read may do anything.
    actionsOf: () => (askFirst ? undefined : [{ kind: 'command', command: '' }]),
  };
}

function failed(message: string): EngineEvent {
  return failure(message, causeOf(message));
}

/** As the CLI lane names them. */
function toolName({ kind, name, rawInput }: Update): string | undefined {
  if (kind === 'edit') return 'apply_patch';
  return name === 'exec_command' || (!name && rawInput?.command) ? 'shell' : undefined;
}
