import { describe, expect, it } from 'vitest';
import { ALIASES, computer, human, playerName } from '../../../src/logic/match/players';
import { Failure, messageOf } from '../../../src/logic/result';
import { listOf, msg, sentences, term, verbatim } from '../../../src/logic/text/message';
import { pseudoCatalogue } from '../../../src/logic/text/pseudo';
import { english, Translator } from '../../../src/logic/text/translator';
import { extract, sourceFiles } from '../../../tools/messages/extract';

const GERMAN = {
  '{count, plural, one {# turn} other {# turns}}': '{count, plural, one {# Zug} other {# Züge}}',
  '{name} resigned.': '{name_id, select, you {Du hast} other {{name} hat}} aufgegeben.',
  'Brazil @map': 'Brasilien',
};
const german = new Translator('de', (key) => GERMAN[key]);
const pseudo = new Translator('en', pseudoCatalogue);

describe('a message', () => {
  it('takes the plurals, numbers and lists of the language that shows it, after a journey as JSON', () => {
    const turns = [1, 1200].map((count) => msg('{count, plural, one {# turn} other {# turns}}', { count }));
    const message = JSON.parse(JSON.stringify(listOf([...turns, 3])));
    expect(english(message)).toBe('1 turn, 1,200 turns and 3');
    expect(german.text(message)).toBe('1 Zug, 1.200 Züge und 3');
  });

  it('lets a translation agree with the word in a placeholder', () => {
    const resigned = (player) => german.text(msg('{name} resigned.', { name: playerName(player) }));
    expect(resigned(human('', 'you'))).toBe('Du hast aufgegeben.');
    expect(resigned(human('You', 'you'))).toBe('You hat aufgegeben.');
  });

  it.each(['{n}', '<b>x</b>', "it's '{'", '#'])('keeps a user’s text as text: %s', (text) => {
    expect(english(msg('{name} resigned.', { name: text }))).toBe(`${text} resigned.`);
    expect(english(sentences(verbatim(text), null, term(text, 'map')))).toBe(`${text} ${text}`);
    expect(pseudo.text(term(text, 'map'))).toHaveLength(text.length);
  });

  it('translates a name from data only if the catalogue has it', () => {
    expect(['Brazil', 'Mordor'].map((name) => german.text(term(name, 'map')))).toEqual([
      'Brasilien',
      'Mordor',
    ]);
  });

  it('has no plain letter left in the pseudo-language, except in its values', () => {
    const message = msg('{n, plural, one {A move} other {# moves}} by {name}', { n: 2, name: 'Ann' });
    expect(pseudo.text(message)).toBe('2 ɱóṽéš ƀý Ann');
  });

  it('survives being thrown out of a worker, where only the error’s text does', () => {
    const { message } = new Failure(ALIASES.you);
    expect(messageOf(new Error(`Uncaught Error: ${message}`))).toEqual(ALIASES.you);
    expect(messageOf(new Error('Out of memory'))).toEqual(verbatim('Out of memory'));
  });

  it('names a seat by what was typed, or else by its alias', () => {
    const seats = [human(' Ann ', 'red'), human(' ', 'player', 2), computer('3', 'level', 3)];
    expect(seats.map((seat) => english(playerName(seat)))).toEqual(['Ann', 'Player 2', 'Level 3']);
  });
});

describe('the catalogue', () => {
  it('can be extracted from the source, in which every message is sound and no markup holds English', () => {
    const { messages, faults } = extract(sourceFiles());
    expect(faults).toEqual([]);
    expect(messages.get('Start').files).toContain('src/ui/forms/set-up-form.tsx');
  });

  it.each([
    ['msg(`Column ${n}`)', 'one piece of literal text'],
    ["t(on ? 'On' : 'Off')", 'one piece of literal text'],
    ["t('Column {n}', { column })", 'Nothing is given for {n}'],
    ["t('{n, plural, one {x}')", 'not a valid message'],
    ["t('<b>Go</b>')", 'only `rich` takes tags'],
    ['<p>Start</p>', '“Start” is not a message'],
    ['<p aria-label="Start" />', '“Start” is not a message'],
  ])('finds the fault in %s', (source, fault) => {
    expect(extract(['a.tsx'], () => source).faults).toEqual([expect.stringContaining(fault)]);
  });
});
