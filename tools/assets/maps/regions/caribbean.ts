import type { Region } from '../region';

const USA = 'United States of America';

// prettier-ignore
export const CARIBBEAN: Region = {
  centre: [-84, 19], scale: 1150, margins: [40, 64, 40, 18],
  lenses: [{ centre: [-86, 13], swelling: 0.45, radius: 170 }],
  adjustments: [
    { within: [-79, 17, -76, 19], scale: 2.1, shift: [-22, 30] }, // Jamaica
    { within: [-68, 17.5, -65, 19], scale: 2.3, shift: [84, 14] }, // Puerto Rico
    { within: [-75, 17, -68, 20.3], scale: 1.3, shift: [34, 8] }, // Hispaniola
  ],
  omitted: [[-180, 15, -117.5, 75], [-180, 50, 180, 90], [-93, -3, -88, 2], [-115, 17, -110, 20], [-84, 21, -82, 22.1], [-51.5, -2, -48, 1.5], [-62, 10, -60.5, 11]],
  widened: { Cuba: 4, Panama: 3, 'Baja California': 3 },
  beyond: `${USA} -108 33 -106 37 -101 38.5 -96 38 -91 38 -86 38 -81 38.5 -77 38 -120 40, France 2 47 -61 15 55 -21, Colombia -72 -2.5, Brazil -70 -2.5 -65 -2 -60 -2 -55 -1.5 -50 -2.5`,
  continents: {
    'Gulf Coast': { bonus: 2, territories: {
      Texas: `${USA} -103 31.5 -99 32 -98 28`,
      Louisiana: `${USA} -91.5 32`,
      Georgia: `${USA} -85.5 33 -81.5 33.2 -78.5 34`,
      Florida: `${USA} -84.5 28.8 -81.5 28.6`,
    } },
    Mexico: { bonus: 2, territories: {
      'Baja California': 'Mexico -116 31 -114.3 29 -113 27 -111.5 25 -110 23.5',
      Sonora: 'Mexico -113 31.5 -111.3 29.5 -109.5 27.5 -107.5 25.3 -107 29',
      'Rio Grande': 'Mexico -102.5 28 -102 25 -99 24',
      Jalisco: 'Mexico -105 22.5 -102 20',
      Oaxaca: 'Mexico -98 19.5 -96 17',
    } },
    'Central America': { bonus: 3, territories: {
      Yucatán: 'Mexico -89.5 19.5, Belize',
      Guatemala: 'Guatemala, Mexico -92.5 16.3',
      Honduras: 'Honduras, El Salvador',
      Nicaragua: 'Nicaragua',
      Panama: 'Panama, Costa Rica',
    } },
    Antilles: { bonus: 2, territories: {
      Cuba: 'Cuba',
      Jamaica: 'Jamaica',
      Hispaniola: 'Haiti, Dominican Rep.',
      'Puerto Rico': 'Puerto Rico',
    } },
    'Spanish Main': { bonus: 2, territories: {
      Magdalena: 'Colombia -75 9 -76 4',
      Llanos: 'Colombia -71 4 -72.5 1.5, Venezuela -66.5 3.5, Brazil -67 1.5',
      Maracaibo: 'Venezuela -71 9.5 -68 8.5, Colombia -72.5 10.5',
      Guiana: 'Venezuela -63.5 8.5 -63 5, Guyana, Suriname, France -53 4, Brazil -61 2 -56 2 -52 2',
    } },
  },
  lanes: [
    'Florida - Cuba', 'Cuba - Yucatán', 'Cuba - Jamaica', 'Cuba - Hispaniola', 'Jamaica - Hispaniola',
    'Hispaniola - Puerto Rico', 'Puerto Rico - Guiana', 'Baja California - Jalisco', 'Jamaica - Nicaragua', 'Louisiana - Yucatán',
  ],
};
