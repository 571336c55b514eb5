/** Gets drafts written on other machines. It carries only names and ids; the rest travels through git. */
export interface Courier {
  /** Rejects if no machine could be reached, before anything has changed. */
  open(build: { id: string; repository: string }): Promise<CourierLine>;
}

export interface CourierLine {
  /** Resolves with the number of the try that has left a reply. */
  send(ticket: Ticket, watch: { signal: AbortSignal; onNotice(message: string): unknown }): Promise<number>;
  close(): Promise<void>;
}

export interface Ticket {
  /** That of its parcels. */
  id: string;
  /** Without one, any machine may take it and pick from its own roster. */
  engine?: string;
}
