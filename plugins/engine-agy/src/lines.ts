// The parts of agy's `stream-json` output that the reader uses.

export type Line =
  | { event: 'init'; conversation_id: string; init?: { model?: string } }
  | { event: 'step_update'; step_update: Step }
  | { event: 'result'; result: Result };

export interface Step {
  step_index: number;
  state: string;
  step_type: string;
  text_delta?: string;
  tool_name?: string;
  tool_info?: { parameters?: { CommandLine?: string } };
}

export interface Result {
  conversation_id?: string;
  /** "SUCCESS" even after a denial or a timeout. */
  status: string;
  response?: string;
  error?: string;
  /** Absent when the turn is complete. */
  finished_reason?: string;
  denied_actions?: { action: string }[];
  /** The whole conversation's. `input_tokens` leaves out what was read from the cache. */
  usage?: { input_tokens: number; output_tokens: number; cache_read_tokens?: number };
}
