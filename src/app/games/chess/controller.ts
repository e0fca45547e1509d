import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import { ClipboardCopy, ClipboardPaste, FileDown, FlipVertical2 } from 'lucide-preact';
import { hint, type Hint } from '../../../logic/games/chess/coach';
import { control, NO_SELECTION, type Intent } from '../../../logic/games/chess/controls';
import { colourOf, fenAt, seatOf, stateAt } from '../../../logic/games/chess/move-sequence';
import type { ChessGame, Move, State } from '../../../logic/games/chess/types';
import type { BotRequest } from '../../../logic/match/bot';
import type { Frame } from '../../../logic/match/presenter';
import { soleHuman, type Save } from '../../../logic/match/save';
import { msg, type Message } from '../../../logic/text/message';
import { localNote } from '../../../platform/storage/local-notes';
import type { Marks } from '../../../scenes/games/chess/marks';
import type { ChessControls } from '../../../ui/games/chess/controls';
import type { GameAction } from '../../../ui/table/game-header';
import { showLink } from '../../../ui/dialogs/link-dialog';
import { Coaching } from '../../shared/play/coaching';
import { keepPause, wasLeftPaused } from '../../shared/play/kept-pause';
import type { Lobby } from '../../shared/lobby/lobby';
import { Refusals } from '../../shared/play/refusals';
import { askWhoResigns } from '../../shared/play/resigning';
import { Session } from '../../shared/play/session';
import { ChessBoard } from './board';
import { Clock } from './clock';
import { askForDraw } from './draw-offer';
import { importFile, exportPgn } from './files';
import { chessGame } from './game';
import { reply } from './opponent';
import { Stockfish } from './stockfish';

const facing = localNote('chess-face-to-face');

/** Turns what the player wants, from the board, the panel or the keys, into moves. */
export class ChessController implements ChessControls {
  readonly session: Session<ChessGame>;
  readonly shown: ReadonlySignal<Frame<ChessGame>>;
  readonly isPaused: ReadonlySignal<boolean>;
  readonly board: ChessBoard;
  readonly times: ChessControls['times'];
  readonly selection = signal(NO_SELECTION);
  private readonly refusals = new Refusals(() => this.board.scene.peek()?.refuse());
  readonly refusal = this.refusals.refusal;
  readonly advice: ReadonlySignal<Message | null>;

  /** How many plies in the board is looking back to; null while it shows the game as it stands. */
  private readonly lookingBack = signal<number | null>(null);
  private readonly stockfish = new Stockfish();
  private readonly clock: Clock;
  private readonly coaching: Coaching<ChessGame, Hint>;
  private isClosed = false;

  constructor(save: Save<ChessGame>) {
    this.session = new Session(chessGame, save, {
      think: (request) => this.think(request),
      cancel: () => this.stockfish.cancel(),
    });
    [this.shown, this.isPaused] = [this.session.shown, this.session.isPaused];
    this.session.pause(wasLeftPaused(save));
    this.clock = new Clock(this.session);
    this.times = this.clock.times;
    this.coaching = new Coaching(this.session, this.refusals, {
      think: ({ view }) => hint(this.stockfish.engine, view),
    });
    this.advice = this.coaching.advice;
    this.board = new ChessBoard(
      save,
      computed(() => this.onShow(this.shown.value.view)),
      () => this.marks(),
      {
        intend: (intent) => this.intend(intent),
        cheers: (colour) => save.seats[seatOf(save.start, colour)].kind === 'human',
        placed: () => this.attach(),
      },
    );
    this.board.isFacing.value = soleHuman(save.seats) === null && facing.read() === true;
    this.session.whenMoved(() => this.moveOn());
  }

  intend(intent: Intent): boolean {
    if (this.isPaused.peek()) return false;
    if (intent.type !== 'cancel' && this.returnToGame() && intent.type !== 'type') return false;
    const { match } = this.session;
    // A stray tap at the end must not push the result off its line.
    if (match.state.outcome) return false;
    const waitingFor = match.actor?.player.kind === 'bot' ? match.actor.player : undefined;
    const { selection, uci, refusal } = control(match.state, this.selection.peek(), intent, waitingFor);
    [this.selection.value, this.refusal.value] = [selection, null];
    if (refusal) this.refusals.refuse(refusal);
    if (uci) this.play({ type: 'move', uci });
    return refusal === undefined;
  }

  goTo(count: number): void {
    this.session.catchUp();
    batch(() => {
      [this.selection.value, this.refusal.value] = [NO_SELECTION, null];
      this.lookingBack.value = count < this.shown.peek().view.plies.length ? count : null;
    });
    this.board.scene.peek()?.goTo(this.board.view.peek());
  }

  undo(): void {
    this.pause(false);
    this.refusals.report(this.session.match.undo());
  }

  redo(): void {
    this.returnToGame();
    this.refusals.report(this.session.match.redo());
  }

  hint(): void {
    this.returnToGame();
    this.pause(false);
    this.coaching.ask();
  }

  claim(): void {
    this.play({ type: 'claim' });
  }

  offerDraw(): void {
    const { match } = this.session;
    const offeredIn = match.state;
    askForDraw(match, this.stockfish.engine).then(
      (answer) =>
        this.isAt(offeredIn) && (answer.ok ? this.play(answer.value) : this.refusals.report(answer)),
      (error: unknown) =>
        this.isAt(offeredIn) &&
        this.session.offerRetry(msg('The computer could not answer.'), error, () => this.offerDraw()),
    );
  }

  resign(): void {
    const { seats, start } = this.session.match.save;
    void askWhoResigns(seats).then(
      (seat) =>
        seat !== null && !this.isClosed && this.play({ type: 'resign', colour: colourOf(start, seat) }),
    );
  }

  pause(isPaused: boolean): void {
    this.selection.value = NO_SELECTION;
    if (this.session.match.state.control === null) return;
    this.session.pause(isPaused);
    keepPause(this.session.save, isPaused);
  }

  openFile(file: File | undefined, lobby: Lobby<ChessGame>): void {
    void importFile(lobby, file, () => this.pause(true));
  }

  actions(lobby: Lobby<ChessGame>): GameAction[] {
    const { isFacing, view } = this.board;
    const turnPieces = {
      icon: FlipVertical2,
      label: isFacing.peek() ? msg('Play side by side') : msg('Play face to face'),
      act: () => facing.write((isFacing.value = !isFacing.peek())),
    };
    return [
      { icon: FileDown, label: msg('Export PGN'), act: () => exportPgn(this.session.save) },
      {
        icon: ClipboardCopy,
        label: msg('Export FEN'),
        act: () => showLink(msg('This position'), fenAt(view.peek()), msg('FEN')),
      },
      { icon: ClipboardPaste, label: msg('Import PGN or FEN'), act: () => this.openFile(undefined, lobby) },
      ...(soleHuman(this.session.save.seats) === null ? [turnPieces] : []),
    ];
  }

  close(): void {
    this.isClosed = true;
    for (const part of [this.board, this.clock, this.coaching, this.session, this.stockfish]) part.close();
  }

  private async think(request: BotRequest<ChessGame>): Promise<Move> {
    const move = await reply(this.stockfish.engine, request);
    await this.session.running();
    return { ...move, ...this.clock.spent };
  }

  private play(move: Move): void {
    this.refusals.report(this.session.match.play({ ...move, ...this.clock.spent }));
  }

  private isAt(state: State): boolean {
    return !this.isClosed && this.session.match.state === state;
  }

  /** Brings the board up to date. True if it was looking back. */
  private returnToGame(): boolean {
    this.session.catchUp();
    const wasLookingBack = this.lookingBack.peek() !== null;
    if (wasLookingBack) this.goTo(Infinity);
    return wasLookingBack;
  }

  private attach(): void {
    const scene = this.board.scene.peek();
    this.session.presenter.attach(
      scene && { draw: (view) => scene.draw(this.onShow(view)), animate: (events) => scene.animate(events) },
    );
  }

  private onShow(view: State): State {
    return stateAt(view, this.lookingBack.value ?? Infinity);
  }

  private moveOn(): void {
    const wasLookingBack = this.lookingBack.peek() !== null;
    batch(() => {
      [this.refusal.value, this.lookingBack.value] = [null, null];
      this.selection.value = NO_SELECTION;
    });
    if (this.session.match.state.outcome) this.session.isPaused.value = false;
    if (wasLookingBack) this.attach();
  }

  private marks(): Marks {
    const arrow = this.lookingBack.value === null ? (this.coaching.hint.value?.pieceMove ?? null) : null;
    return { ...this.selection.value, arrow, badge: null, isHidden: this.isPaused.value };
  }
}
