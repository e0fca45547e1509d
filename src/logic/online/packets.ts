import * as v from 'valibot';
import type { Frame } from '../host/protocol';
import { accept, refuse, type Result } from '../result';
import { msg } from '../text/message';
import type { Packet, ToClient } from './wire';

type Changes = Extract<ToClient, { type: 'changes' }>;

const packetSchema = v.object({ n: v.number(), messages: v.array(v.looseObject({ type: v.string() })) });

/** The value in a message's text. */
export function readText(text: string): Result<unknown> {
  try {
    return accept<unknown>(JSON.parse(text));
  } catch {
    return refuse(msg('it is not JSON'));
  }
}

/** A server's packet; null if whatever answered is no Parlour server. */
export function readPacket(text: string): Packet | null {
  const read = readText(text);
  return read.ok && isPacket(read.value) ? read.value : null;
}

/** The message for a frame, without whatever the screen has from the frame before, such as a map. */
export function packFrame(frame: Frame, before: Frame | null): ToClient {
  if (before === null) return { type: 'frame', frame };
  const changes = changedFields(frame, before);
  if (!isRecord(frame.view) || !isRecord(before.view)) return { type: 'changes', changes };
  const view: Record<string, unknown> = {};
  const kept: string[] = [];
  for (const name in frame.view) {
    const value = frame.view[name];
    if (isRecord(value) && before.view[name] === value) kept.push(name);
    else view[name] = value;
  }
  changes.view = view;
  return { type: 'changes', changes, kept };
}

/** The whole frame again. */
export function unpackFrame({ changes, kept }: Changes, before: Frame): Frame {
  const frame = { ...before, ...changes };
  if (kept === undefined) return frame;
  const old = fieldsOf(before.view).filter(([name]) => kept.includes(name));
  return { ...frame, view: Object.fromEntries([...old, ...fieldsOf(changes.view)]) };
}

function changedFields<T extends object>(now: T, before: T): { -readonly [Name in keyof T]?: T[Name] } {
  const changes: Partial<T> = {};
  for (const name in now) if (now[name] !== before[name]) changes[name] = now[name];
  return changes;
}

// A server of this protocol is trusted with the rest. A finished game is checked in full before it is stored.
function isPacket(value: unknown): value is Packet {
  return v.is(packetSchema, value);
}

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

function fieldsOf(view: unknown): [string, unknown][] {
  return isRecord(view) ? Object.entries(view) : [];
}
