import { expose } from 'comlink';
import { checkPlayable } from '../../logic/sudoku/check';
import { lessonFor } from '../../logic/sudoku/coach';
import { generate } from '../../logic/sudoku/generate';
import { readPuzzleFile } from '../../logic/sudoku/read';

const services = { generate, checkPlayable, lessonFor, readPuzzleFile };

export type SudokuWorker = typeof services;

expose(services);
