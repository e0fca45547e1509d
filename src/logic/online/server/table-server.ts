import { msg } from '../../text/message';
import { Session, type Socket } from './session';
import { Tables } from './tables';
import type { ServerWorld } from './world';

const STOPPING = msg('The server is stopping.');

/** A server of tables, without its network. The store is opened when the first table is wanted. */
export class TableServer {
  private readonly sessions = new Set<Session>();
  private opening: Promise<Tables> | null = null;
  private tables: Tables | null = null;
  private isStopping = false;

  constructor(private readonly world: ServerWorld) {}

  get load(): Readonly<Record<'connections' | 'tables', number>> {
    return { connections: this.sessions.size, tables: this.tables?.openCount ?? 0 };
  }

  accept(socket: Socket): Session {
    const server = { tables: () => this.open(), report: (error: unknown) => this.world.report(error) };
    const session = new Session(socket, server);
    this.sessions.add(session);
    if (this.isStopping) session.close('busy', STOPPING);
    return session;
  }

  /** Called once a session's connection has gone. */
  drop(session: Session): void {
    this.sessions.delete(session);
    session.closed();
  }

  /** Stops every game and settles once all are stored. Commands that were being stored still get their replies. */
  async stop(): Promise<void> {
    this.isStopping = true;
    for (const session of this.sessions) session.stopListening();
    await (await this.opening?.catch(() => null))?.close();
    for (const session of this.sessions) session.close('busy', STOPPING);
  }

  private open(): Promise<Tables> {
    this.opening ??= this.world.openStore().then(
      (store) => (this.tables = new Tables(store, this.world)),
      (error: unknown) => {
        this.opening = null;
        throw error;
      },
    );
    return this.opening;
  }
}
