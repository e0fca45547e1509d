// The backup's worker finds this file by its name.
export { RISK_RECORDS as RECORDS } from '../../../logic/games/risk/restoring';
