import type {
  ReadTextFileRequest,
  RequestPermissionRequest,
  SessionUpdate,
  ToolCallUpdate,
  WriteTextFileRequest,
} from '@agentclientprotocol/sdk';
import type { AcpError, AcpReader, Denial, EngineEvent, EngineRequest, FileEdit, Refusal } from '@atris/core';
import type { StreamName } from '@atris/process';
import { Gate } from '../gate.ts';
import { LineSplitter } from '../lines.ts';
import { checkEvents, STDERR_LINE_LIMIT } from '../output-decoder.ts';
import type { Supervision } from '../supervision.ts';
import type { RunOptions } from '../types.ts';
import { editOf, editsOf } from './edits.ts';
import { eventsOfAnswer, failureOfError, type PromptAnswer } from './endings.ts';
import { chooseOption, readTextFile, writeTextFile } from './requests.ts';
import { actionsOf, commandOf, detailOf, isUnfinished, nameOf } from './tool-calls.ts';

/** Turns what an agent says during one turn into events, and answers what it asks. */
export class TurnReader {
  /** Until then, the agent's output is logged and means nothing for the run. */
  hasPrompted = false;
  readonly #request: EngineRequest;
  readonly #gate: Gate;
  readonly #habits: AcpReader;
  readonly #supervision: Supervision;
  readonly #calls = new Map<string, ToolCallUpdate>();
  readonly #unannounced = new Set<string>();
  readonly #stderr = new LineSplitter(STDERR_LINE_LIMIT, {
    line: (line) => this.#tell(safely(() => this.#habits.stderr?.(line))),
    overflow: () => {},
  });
  #messageId: string | undefined;

  constructor(options: RunOptions, habits: AcpReader, supervision: Supervision) {
    this.#request = options.request;
    this.#gate = new Gate(options, supervision);
    this.#habits = habits;
    this.#supervision = supervision;
  }

  /** Everything that the host relays. */
  readonly handle = (method: string, params: never): unknown => {
    switch (method) {
      case 'session/request_permission':
        return this.#decide(params);
      case 'fs/read_text_file':
        return this.#read(params);
      case 'fs/write_text_file':
        return this.#write(params);
      case 'output':
        this.#output(params);
        break;
      case 'session/update':
        this.#update(params);
        break;
      default:
        this.#tell(safely(() => this.#habits.extension?.(method, params)));
    }
    return this.#supervision.slowListener;
  };

  answered(answer: PromptAnswer | null): void {
    const hadRefusal = this.#supervision.turn.denied.length > 0;
    const known = answer ?? {};
    const standard =
      safely(() => eventsOfAnswer(known, hadRefusal)) ?? eventsOfAnswer({ stopReason: known.stopReason }, hadRefusal);
    this.#tell(safely(() => this.#habits.result?.(known, standard)) ?? standard);
  }

  eventsOfError(error: AcpError): EngineEvent[] {
    const standard = [failureOfError(error)];
    return safely(() => this.#habits.error?.(error, standard)) ?? standard;
  }

  #tell(events: readonly EngineEvent[] = []): void {
    for (const event of events) this.#supervision.receive(event);
  }

  #output({ stream, text }: { stream: StreamName; text: string }): void {
    this.#supervision.emit({ type: 'output', stream, text });
    if (stream === 'stderr' && this.hasPrompted) this.#stderr.push(text);
  }

  #update(params: { update: SessionUpdate }): void {
    const standard = safely(() => this.#eventsOf(params.update)) ?? [];
    this.#tell(safely(() => this.#habits.update?.(params.update, standard)) ?? standard);
  }

  #eventsOf(update: SessionUpdate): EngineEvent[] {
    switch (update.sessionUpdate) {
      case 'agent_message_chunk': {
        if (update.content.type !== 'text') return [];
        const previous = this.#messageId;
        this.#messageId = update.messageId ?? previous;
        return [
          { type: 'text', text: update.content.text, newMessage: Boolean(previous) && previous !== this.#messageId },
        ];
      }
      case 'agent_thought_chunk':
      case 'plan':
        return [{ type: 'activity' }];
      case 'tool_call':
      case 'tool_call_update':
        return this.#follow(update).events;
      default:
        return [];
    }
  }

  /** A call is described piece by piece, and a permission request may be the first that is heard of it. */
  #follow(news: ToolCallUpdate): { call: ToolCallUpdate; events: EngineEvent[] } {
    const { toolCallId: id, status } = news;
    const known = this.#calls.get(id);
    const call = {
      ...known,
      ...Object.fromEntries(Object.entries(news).filter(([, value]) => value != null)),
      toolCallId: id,
    };
    const isOver = (state?: string | null): boolean => state === 'completed' || state === 'failed';
    // Of a call that has ended, only that is kept: its input and output may be large.
    this.#calls.set(id, isOver(status) ? { toolCallId: id, status } : call);
    if (!known && isUnfinished(call)) {
      this.#unannounced.add(id);
      return { call, events: [{ type: 'activity' }] };
    }
    const starts = this.#unannounced.delete(id) || !known;
    const events: EngineEvent[] = starts
      ? [{ type: 'tool-start', id, name: nameOf(call), detail: detailOf(call) }]
      : [];
    if (isOver(status) && !isOver(known?.status)) events.push({ type: 'tool-end', id, ok: status === 'completed' });
    return { call, events };
  }

  async #decide({ toolCall, options }: RequestPermissionRequest): Promise<object> {
    if (this.#supervision.signal.aborted) return chooseOption([], false);
    const { call, events } = this.#follow(toolCall);
    this.#tell(safely(() => events));
    const denial = await this.#denialOf(call);
    if (this.#supervision.signal.aborted) return chooseOption([], false);
    const answer = chooseOption(options, !denial);
    if (!denial && answer.outcome.outcome === 'selected') return answer;
    // Not every agent reports the end of a call that it never made.
    const ending = this.#follow({ toolCallId: call.toolCallId, status: 'failed' }).events;
    const command = this.#actionsOf(call)?.find((action) => action.kind === 'command')?.command || commandOf(call);
    this.#tell(safely(() => [...ending, denied({ tool: nameOf(call), command }, denial)]));
    return answer;
  }

  async #denialOf(call: ToolCallUpdate): Promise<Denial | undefined> {
    const { access, cwd, forbidden } = this.#request;
    const actions = this.#actionsOf(call);
    // Whatever the call is labelled, a command in its input may be run.
    const command = commandOf(call);
    const guarded = this.#gate.guardAgainst([
      ...(actions ?? []),
      ...(command ? [{ kind: 'command', command } as const] : []),
    ]);
    if (guarded) return guarded;
    const couldBeForbidden =
      call.kind === 'execute' ? forbidden?.commands : call.kind === 'edit' ? forbidden?.writes : [];
    if (!actions && couldBeForbidden?.length)
      return { by: 'access', reason: 'It cannot be checked against the guards.' };
    return this.#gate.denialOfRequest({
      // An unrestricted agent may read anywhere with its own tools.
      actions: access.mode === 'unrestricted' ? actions?.filter(({ kind }) => kind !== 'read') : actions,
      title: actions && (call.kind === 'edit' || call.kind === 'execute') ? undefined : (call.title ?? nameOf(call)),
      edits: () => editsOf(cwd, call),
    });
  }

  #actionsOf(call: ToolCallUpdate): ReturnType<typeof actionsOf> {
    try {
      return this.#habits.actionsOf?.(call) ?? actionsOf(call);
    } catch {
      return actionsOf(call);
    }
  }

  async #read(params: ReadTextFileRequest): Promise<object> {
    const { path } = params;
    this.#require('read', path, await this.#gate.denialOf({ actions: [{ kind: 'read', path }] }));
    return readTextFile(this.#request.cwd, params);
  }

  async #write(params: WriteTextFileRequest): Promise<object> {
    const { cwd } = this.#request;
    const { path, content } = params;
    let shown: FileEdit[] = [];
    this.#require('write', path, await this.#gate.denialOfWrite(path, () => (shown = [editOf(cwd, path, content)])));
    // A person may take minutes to approve, and change the file meanwhile.
    if (shown.some(({ before }) => before !== editOf(cwd, path, content).before))
      throw new Error(`${path} has just changed. Read it again.`);
    return writeTextFile(cwd, params);
  }

  #require(tool: 'read' | 'write', path: string, denial: Denial | undefined): void {
    if (this.#supervision.signal.aborted) throw new Error('The run has ended.');
    if (!denial) return;
    this.#tell([denied({ tool }, denial)]);
    throw new Error(`This run may not ${tool} ${path}.${denial.by === 'access' ? '' : ` ${denial.reason}`}`);
  }
}

function denied(refusal: Refusal, denial: Denial | undefined): EngineEvent {
  return { type: 'denied', ...refusal, ...(denial?.rule && { rule: denial.rule }) };
}

/** No reading, however wrong, can end the run. */
function safely(read: () => EngineEvent[] | undefined): EngineEvent[] | undefined {
  try {
    const events = read();
    return events && checkEvents(events);
  } catch {
    return undefined;
  }
}
