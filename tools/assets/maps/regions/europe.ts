import type { Region } from '../region';

const UK = 'United Kingdom';

// prettier-ignore
export const EUROPE: Region = {
  centre: [15, 51], scale: 1750, margins: [40, 30, 36, 70],
  lenses: [{ centre: [11, 47], swelling: 0.25, radius: 330 }, { centre: [-4, 40], swelling: 0.25, radius: 150 }],
  adjustments: [
    { within: [-25, 63, -13, 67], scale: 1, shift: [-10, 50] }, // Iceland
    { within: [-11, 51.3, -5.3, 55.5], scale: 1.12, shift: [-84, -20] }, // Ireland
    { within: [-11, 49.8, 2, 59.5], scale: 1.12, shift: [-52, -22] }, // Britain
    { within: [12, 36.5, 15.7, 38.4], scale: 1.2, shift: [-16, 8] }, // Sicily
    { within: [8, 38.7, 10, 43.1], scale: 1.1, shift: [-6, 6] }, // Sardinia and Corsica
  ],
  omitted: [[23, 34, 35, 36.6], [1, 38, 5, 40.5], [25, 36, 28, 40], [-8, 55.3, -5.6, 59], [-180, -90, -12, 45], [-180, -90, 180, 33], [-20, 70.5, 0, 72], [0, 73, 180, 90], [44, 68.5, 180, 90], [-180, 60, -160, 75], [-2, 59.5, 0, 61]],
  widened: { Sardinia: 3 },
  beyond: 'Russia 50 66.5 51 63 52 59 54 55 54 51 70 60 120 60',
  continents: {
    'Atlantic Isles': { bonus: 3, territories: {
      Iceland: 'Iceland',
      Scotland: `${UK} -4 57 -4.3 55.6`,
      Ireland: `Ireland, ${UK} -6.6 54.6`,
      Wales: `${UK} -3.8 52.4`,
      England: `${UK} -2 54.3 -0.7 52.4 -0.7 51 -3.8 50.6`,
    } },
    Nordics: { bonus: 3, territories: {
      Norway: 'Norway 9 62',
      Lapland: 'Norway 19 69, Sweden 19 67, Finland 26 68',
      Sweden: 'Sweden 15 61',
      Finland: 'Finland 26 63, Åland',
    } },
    Iberia: { bonus: 2, territories: {
      Portugal: 'Portugal',
      Galicia: 'Spain -7.3 42.9',
      Castile: 'Spain -4 41',
      Aragon: 'Spain 0 41.3 -1.5 42.7, Andorra',
      Andalusia: 'Spain -5.5 37.8 -2.5 37.8',
    } },
    Gaul: { bonus: 4, territories: {
      Brittany: 'France -1.5 48',
      Aquitaine: 'France 0.5 44.7 2.5 43',
      Burgundy: 'France 4.3 48.3',
      Provence: 'France 5.3 44.8',
      'Low Countries': 'Netherlands, Belgium, Luxembourg',
    } },
    Heartland: { bonus: 7, territories: {
      Denmark: 'Denmark',
      Saxony: 'Germany 10.5 52.5',
      Bavaria: 'Germany 10 49',
      Alps: 'Switzerland, Austria, Liechtenstein, Slovenia',
      Bohemia: 'Czechia',
      Pomerania: 'Poland 17 53',
      Vistula: 'Poland 21.5 51.3',
      Pannonia: 'Hungary, Slovakia',
    } },
    Italy: { bonus: 3, territories: {
      Lombardy: 'Italy 8.5 45 11.5 45.3',
      Rome: 'Italy 12 42.8, San Marino, Vatican',
      Naples: 'Italy 15.5 41 16.3 38.6',
      Sicily: 'Italy 15 37.9 13 37.7',
      Sardinia: 'Italy 9 40, France 9 42',
    } },
    Balkans: { bonus: 4, territories: {
      Illyria: 'Croatia, Bosnia and Herz., Montenegro',
      Morava: 'Serbia, Kosovo, Macedonia, Albania',
      Carpathia: 'Romania, Moldova, Ukraine 29 45.3',
      Thrace: 'Bulgaria, Turkey 26.8 41.5 28.3 41.4, Greece 25.7 41.2',
      Greece: 'Greece 22.5 40 25 37',
    } },
    'Eastern Europe': { bonus: 7, territories: {
      Baltic: 'Estonia, Latvia, Lithuania, Russia 21 54.7',
      Belarus: 'Belarus',
      Volhynia: 'Ukraine 27.5 50.5 30 48',
      Dnieper: 'Ukraine 34.5 49, Russia 34 45.2 35.7 45.3',
      Karelia: 'Russia 33 63.5 36 67.5 29.5 61.3',
      Novgorod: 'Russia 31.5 58.3 30.5 59.3',
      Dvina: 'Russia 44 65 43 61',
      Moscow: 'Russia 36 54.5 39 56.5',
      Volga: 'Russia 46.5 57 46 53',
      Don: 'Russia 39.5 50.5 45 48.5',
    } },
    'Near East': { bonus: 3, territories: {
      Kuban: 'Russia 37.8 45.2 41 45.3 46 44',
      Caucasus: 'Georgia, Armenia, Azerbaijan',
      Ionia: 'Turkey 27.3 39.8 29.6 40.6 29 38',
      Anatolia: 'Turkey 35 39',
      Ararat: 'Turkey 41 39',
    } },
  },
  lanes: [
    'Iceland - Scotland', 'Iceland - Norway', 'Scotland - Ireland', 'Ireland - Wales', 'England - Low Countries',
    'England - Brittany', 'Denmark - Sweden', 'Sweden - Finland', 'Sardinia - Aragon', 'Sardinia - Rome',
    'Sardinia - Sicily', 'Sicily - Naples', 'Naples - Greece', 'Thrace - Ionia', 'Ireland - Galicia',
  ],
};
