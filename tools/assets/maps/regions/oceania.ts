import type { Region } from '../region';

// prettier-ignore
export const OCEANIA: Region = {
  centre: [132, -10], scale: 900, margins: [50, 36, 50, 36],
  lenses: [{ centre: [112, -1], swelling: 0.25, radius: 260 }],
  adjustments: [
    { within: [165, -48, 179, -34], scale: 1.3, shift: [10, -100] }, // New Zealand
    { within: [143, -44, 149, -39], scale: 1.35, shift: [-16, 8] }, // Tasmania
    { within: [112, -40, 155, -10.5], scale: 0.88, shift: [-6, 22] }, // Australia
    { within: [163, -23, 168.5, -19.5], scale: 1.6, shift: [0, 0] }, // New Caledonia
    { within: [176.5, -19, 180, -16], scale: 2.2, shift: [-50, -30] }, // Fiji
    { within: [155.9, -11, 163, -6], scale: 1.4, shift: [84, 0] }, // The Solomons
    { within: [148, -7, 154, -2], scale: 1.4, shift: [62, -22] }, // The Bismarcks
    { within: [130.5, -11, 151.5, 0], scale: 1.08, shift: [30, -4] }, // New Guinea
    { within: [125.9, -4, 131, 3], scale: 1.15, shift: [16, -6] }, // The Moluccas
    { within: [118.5, -6, 125.5, 2], scale: 1, shift: [12, 0] }, // Sulawesi
    { within: [99, 1, 104.5, 7], scale: 1, shift: [0, 0] }, // Malaya, which is not an island
    { within: [94, -6.1, 107, 6], scale: 1, shift: [-26, 12] }, // Sumatra
    { within: [105, -9, 115.8, -5.8], scale: 1, shift: [-10, 26] }, // Java
    { within: [115.7, -11, 128, -8], scale: 1, shift: [14, 20] }, // The Lesser Sundas
  ],
  omitted: [[154, -7.5, 156.2, -4.5], [159.5, -12, 161, -11], [124, -3, 127.3, -1], [126, 3, 128, 5], [128, -9, 135, -5], [107, -4, 109, -2], [167, -23, 168, -22], [-180, -60, -100, 0], [160, -60, 180, -48], [155, -60, 160, -30], [170, -15, 180, -10], [177, -21, 180, -18.5], [166.3, -21.7, 169, -19], [165, -13, 170, -9]],
  widened: { Java: 4, Timor: 4, Moluccas: 4, Sulawesi: 2, Luzon: 3.5, Mindanao: 3.5, Solomons: 5, 'New Caledonia': 4, Fiji: 2, Bismarcks: 4, Malaya: 2 },
  continents: {
    Indochina: { bonus: 2, territories: {
      Irrawaddy: 'Myanmar 97 17',
      Thailand: 'Thailand 100.5 14.5',
      Tonkin: 'Laos 103 20, Vietnam 105 21',
      Mekong: 'Cambodia, Laos 107 14, Vietnam 108 13',
      Malaya: 'Malaysia 102 4, Thailand 99.5 10.5, Myanmar 98.6 11, Singapore',
    } },
    Sunda: { bonus: 2, territories: {
      Sumatra: 'Indonesia 97 4 102 -1 104.5 -4.5 106.5 -2.5',
      Java: 'Indonesia 106.5 -6.8 110 -7.3 114 -8',
      Sarawak: 'Malaysia 113 3, Brunei',
      Kalimantan: 'Indonesia 110 -1 114 -2 116.5 -1 117.3 1.5 116.5 -3',
    } },
    'Spice Islands': { bonus: 3, territories: {
      Luzon: 'Philippines 121 15',
      Mindanao: 'Philippines 124 7.5',
      Sulawesi: 'Indonesia 120.3 -1.5 121 1 124 1 120 -4.5 122.5 -4',
      Moluccas: 'Indonesia 128 1 127 -3.3 130 -3.2',
      Timor: 'Timor-Leste, Indonesia 118 -8.7 121 -8.8 125 -9',
    } },
    'New Guinea': { bonus: 2, territories: {
      'Bird’s Head': 'Indonesia 131.8 -1.3 133.3 -3',
      Highlands: 'Indonesia 138 -4 139 -7, Papua New Guinea 141.5 -5',
      Papua: 'Papua New Guinea 145 -6 147.3 -7 150 -10',
      Bismarcks: 'Papua New Guinea 149.3 -5.3 152 -4',
    } },
    Australia: { bonus: 5, territories: {
      Kimberley: 'Australia 126 -19',
      Pilbara: 'Australia 118 -23',
      'Top End': 'Australia 133.5 -15 133.5 -22',
      'Cape York': 'Australia 142.5 -17',
      Queensland: 'Australia 143 -25 149 -25',
      'Swan River': 'Australia 117 -31 124 -29',
      Nullarbor: 'Australia 133 -29.5 137.5 -30',
      'Murray-Darling': 'Australia 145 -32 150 -32 145 -37.5',
      Tasmania: 'Australia 146.5 -41.5',
    } },
    Pacific: { bonus: 2, territories: {
      Solomons: 'Solomon Is.',
      'New Caledonia': 'New Caledonia',
      Fiji: 'Fiji',
      'North Island': 'New Zealand 175.3 -41 175 -39.5 175 -37',
      'South Island': 'New Zealand 173.7 -41.6 172.5 -41 170 -44',
    } },
  },
  lanes: [
    'Malaya - Sumatra', 'Sumatra - Java', 'Java - Kalimantan', 'Sumatra - Kalimantan', 'Tonkin - Luzon', 'Luzon - Mindanao',
    'Mindanao - Sulawesi', 'Sarawak - Mekong', 'Mindanao - Moluccas', 'Kalimantan - Sulawesi', 'Sulawesi - Moluccas', 'Sulawesi - Timor',
    'Java - Timor', 'Moluccas - Bird’s Head', 'Timor - Kimberley', 'Papua - Cape York',
    'Papua - Bismarcks', 'Bismarcks - Solomons', 'Solomons - New Caledonia', 'Solomons - Fiji',
    'New Caledonia - Fiji', 'New Caledonia - North Island', 'Fiji - North Island', 'North Island - South Island',
    'South Island - Tasmania', 'Tasmania - Murray-Darling',
  ],
};
