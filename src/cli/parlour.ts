#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../logic/result';
import { english } from '../logic/text/translator';
import { addChess } from './games/chess/check';
import { addConnect4 } from './games/connect4/commands';
import { addMastermind } from './games/mastermind/evaluate';
import { addCheck } from './games/risk/check';
import { addConvert } from './games/risk/convert';
import { addTournament } from './games/risk/tournament';
import { addSudoku } from './games/sudoku/commands';
import { escapeControls, exitOnWriteError, printError } from './output';
import { addServe } from './serve';
import { UsageError } from './usage-error';

const BAD_USAGE = 2;

const program = new Command('parlour')
  .description('Board games for the browser and the tablet.')
  .version(version)
  .showHelpAfterError('Run `parlour --help` for the commands and options.')
  .configureOutput({ outputError: (text, write) => write(escapeControls(text)) })
  .exitOverride();

addServe(program);
const risk = program.command('risk').description('check and convert Risk maps, and run tournaments');
addCheck(risk);
addConvert(risk);
addTournament(risk);
addSudoku(program);
addConnect4(program);
addChess(program);
addMastermind(program);

process.stdout.on('error', exitOnWriteError);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  } else {
    printError(english(messageOf(error)));
    process.exitCode = error instanceof UsageError ? BAD_USAGE : 1;
  }
}
