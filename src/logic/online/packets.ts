import * as v from 'valibot';
import type { Frame } from '../host/protocol';
import { accept, refuse, type Result } from '../result';
import { msg } from '../text/message';
import type { Packet, ToClient } from './wire';

type FrameMessage = Extract<ToClient, { type: 'frame' }>;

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

/** The message for a frame, without the parts of its view that the screen has from the frame before. */
export function packFrame(frame: Frame, before: Frame | null): FrameMessage {
  const old = new Map(fieldsOf(before?.view));
  const fields = fieldsOf(frame.view);
  const kept = fields.flatMap(([name, value]) => (isObject(value) && old.get(name) === value ? name : []));
  if (kept.length === 0) return { type: 'frame', frame };
  const view = Object.fromEntries(fields.filter(([name]) => !kept.includes(name)));
  return { type: 'frame', frame: { ...frame, view }, kept };
}

/** The whole frame again. */
export function unpackFrame({ frame, kept }: FrameMessage, before: Frame | null): Frame {
  if (kept === undefined) return frame;
  const old = fieldsOf(before?.view).filter(([name]) => kept.includes(name));
  return { ...frame, view: Object.fromEntries([...old, ...fieldsOf(frame.view)]) };
}

// A server of this protocol is trusted with the rest. A finished game is checked in full before it is stored.
function isPacket(value: unknown): value is Packet {
  return v.is(packetSchema, value);
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function fieldsOf(view: unknown): [string, unknown][] {
  return isObject(view) ? Object.entries(view) : [];
}
