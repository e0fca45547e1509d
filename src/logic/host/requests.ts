import * as v from 'valibot';
import type { GameTypes, Rules } from '../match/rules';
import { accept, refuse, type Refusal, type Result } from '../result';
import { parse, wholeNumber, type Schema } from '../schema';
import { msg } from '../text/message';
import { INTERRUPTIONS, type Request } from './protocol';

const requestSchema: Schema<Request<GameTypes>> = v.object({
  seat: v.nullable(wholeNumber()),
  revision: wholeNumber(),
  command: v.variant('type', [
    v.object({ type: v.literal('move'), move: v.unknown() }),
    v.object({ type: v.picklist(['redo', 'hint', 'take-back']) }),
    v.object({ type: v.literal('undo') }),
    v.object({ type: v.literal('offer-draw') }),
    v.object({ type: v.literal('retry') }),
    v.object({ type: v.literal('answer'), accepts: v.boolean() }),
    v.object({ type: v.literal('hand-over'), level: v.string(), seat: v.optional(wholeNumber()) }),
    v.object({ type: v.literal('interrupt'), by: v.picklist(INTERRUPTIONS), isOn: v.boolean() }),
  ]),
});

/** Checks a request, which may come from anywhere. */
export function readRequest<G extends GameTypes>(rules: Rules<G>, input: unknown): Result<Request<G>> {
  const request = parse(requestSchema, input);
  if (!request.ok) return unreadable(request);
  const { command } = request.value;
  if (command.type !== 'move') return accept({ ...request.value, command });
  const move = parse<unknown>(rules.moveSchema, command.move);
  return move.ok ? accept({ ...request.value, command: { ...command, move: move.value } }) : unreadable(move);
}

/** The refusal of a command that does not fit its schema. */
export function unreadable({ reason }: Refusal): Refusal {
  return refuse(msg('That command cannot be read: {cause}.', { cause: reason }));
}
