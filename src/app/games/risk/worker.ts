import { expose } from 'comlink';
import { botMove, playOn } from '../../../logic/games/risk/bots/autoplay';
import { hint } from '../../../logic/games/risk/coach';
import { playGames, recordGame } from '../../../logic/games/risk/tournament/play';

const services = { botMove, playOn, hint, playGames, recordGame };

export type RiskWorker = typeof services;

expose(services);
