import { expose } from 'comlink';
import { botMove, playOn } from '../../logic/risk/bots/autoplay';
import { hint } from '../../logic/risk/coach';
import { growLand } from '../../logic/risk/land/grow';
import { playGames, recordGame } from '../../logic/risk/tournament/play';

const services = { botMove, playOn, hint, growLand, playGames, recordGame };

export type RiskWorker = typeof services;

expose(services);
