import { accept, refuse, type Result } from '../../../result';
import { msg } from '../../../text/message';
import { quoted } from '../../../text/words';
import { withoutKey } from '../map/comments';
import { nameKey } from '../map/resolve';
import type { PictureLabel } from '../map/types';
import { fieldFault } from '../map/write-map';
import { paperFor, pointsOf, revised, type Draft } from './draft';

/** Changes the value on one line of the header. */
export function setValue(draft: Draft, place: number, value: string): Result<Draft> {
  const { header } = draft.document;
  const fault = fieldFault('value', value);
  return fault === null
    ? accept(revised(draft, { header: header.with(place, [header[place][0], value]) }))
    : refuse(fault);
}

/** Adds a line to the header. */
export function addKey(draft: Draft, key: string): Result<Draft> {
  const { header } = draft.document;
  const isTaken = header.some(([other]) => nameKey(other) === nameKey(key));
  const fault =
    fieldFault('key', key) ?? (isTaken ? msg('The header already has {key}.', { key: quoted(key) }) : null);
  return fault === null ? accept(revised(draft, { header: [...header, [key, '']] })) : refuse(fault);
}

/** Removes a line of the header. */
export function removeKey(draft: Draft, place: number): Draft {
  const comments = draft.comments && withoutKey(draft.comments, place);
  return revised({ ...draft, comments }, { header: draft.document.header.toSpliced(place, 1) });
}

/** Sets a key that Parlour itself reads, where it stands or else at the end. */
export function setKey(draft: Draft, key: 'wrap' | 'image', value: string): Draft {
  const { header } = draft.document;
  const place = header.findIndex(([other]) => nameKey(other) === key);
  return revised(draft, {
    header: place < 0 ? [...header, [key, value]] : header.with(place, [header[place][0], value]),
  });
}

/** Sets the background picture and names it in the header, or takes every picture away. */
export function setBackdrop(draft: Draft, backdrop: PictureLabel | null): Draft {
  const pictures = backdrop ? { ...draft.pictures, backdrop } : {};
  return setKey(
    { ...draft, pictures, paper: paperFor(pointsOf(draft), pictures) },
    'image',
    backdrop?.name.trim() ?? '',
  );
}

/** Renames the map, and so its file. */
export function renameMap(draft: Draft, name: string): Result<Draft> {
  if (name === '') return refuse(msg('A name cannot be empty.'));
  const fault = fieldFault('value', name);
  return fault === null ? accept({ ...draft, name }) : refuse(fault);
}
