import { expose } from 'comlink';
import { botMove, playOn } from '../../logic/risk/bots/autoplay';
import { growLand } from '../../logic/risk/land/grow';

const services = { botMove, playOn, growLand };

export type RiskWorker = typeof services;

expose(services);
