import { geoNaturalEarth1 } from 'd3-geo';
import type { Region } from '../region';

// prettier-ignore
export const ASIA: Region = {
  centre: [100, 36], flattened: geoNaturalEarth1, scale: 760, margins: [40, 56, 40, 36],
  lenses: [{ centre: [80, 30], swelling: 0.18, radius: 420 }],
  adjustments: [
    { within: [139.5, 41.3, 146, 45.6], scale: 1.5, shift: [74, -6] }, // Hokkaido
    { within: [129, 30, 146, 45.6], scale: 1.35, shift: [52, 26] }, // Japan
    { within: [119.5, 21.5, 122.5, 25.5], scale: 2, shift: [96, -14] }, // Taiwan
    { within: [79, 5, 82.5, 10], scale: 1.4, shift: [18, 18] }, // Sri Lanka
    { within: [116.9, 5, 127, 19], scale: 1, shift: [150, 20] }, // The Philippines
    { within: [99, 1, 104.5, 7], scale: 1, shift: [0, 0] }, // Malaya, which is not an island
    { within: [94, -6.1, 107, 6], scale: 1, shift: [-22, 16] }, // Sumatra
    { within: [105, -9, 115.8, -5.8], scale: 1.1, shift: [10, 26] }, // Java
    { within: [118.5, -6, 125.5, 2], scale: 1.1, shift: [60, 18] }, // Sulawesi
    { within: [108, -5, 119.5, 7.5], scale: 1, shift: [30, 18] }, // Borneo
  ],
  omitted: [[141, 45.8, 145, 54.6], [116.9, 7.5, 120, 12.5], [19, 43, 37, 56], [20, 68, 69.5, 90], [70, 77.9, 180, 90], [135, 73, 180, 90], [-180, 70, 180, 72], [125.3, -12, 142, 4], [116, -12, 126, -7.5], [146, 43, 157, 51]],
  widened: { Java: 4, Sulawesi: 2, Philippines: 3, Honshu: 2, Malaya: 2, Korea: 2 },
  beyond: 'Russia 54 67 53 61 52 56 45 51 44 46.5 38 46 35 60',
  continents: {
    'Middle East': { bonus: 5, territories: {
      Anatolia: 'Turkey',
      Caucasus: 'Georgia, Armenia, Azerbaijan, Russia 44 43.5',
      Levant: 'Syria, Lebanon, Israel, Palestine, Jordan, Saudi Arabia 38 31',
      Mesopotamia: 'Iraq, Kuwait',
      Hejaz: 'Saudi Arabia 39 26 42 20',
      Nejd: 'Saudi Arabia 45 27 49 22, Qatar',
      Yemen: 'Yemen',
      Oman: 'Oman, United Arab Emirates',
      Zagros: 'Iran 49 34 52 30',
      Khorasan: 'Iran 58 35 59 29',
    } },
    'Central Asia': { bonus: 6, territories: {
      Caspian: 'Kazakhstan 54 48',
      Steppe: 'Kazakhstan 67 51',
      Balkhash: 'Kazakhstan 78 47',
      Karakum: 'Turkmenistan',
      Kyzylkum: 'Uzbekistan 62 41, Kazakhstan 64 44',
      Pamir: 'Kyrgyzstan, Tajikistan, Uzbekistan 73 41, Afghanistan 74 37.3',
      'Hindu Kush': 'Afghanistan 69 35',
    } },
    Siberia: { bonus: 6, territories: {
      Urals: 'Russia 63 61 62 55.5 58.5 53',
      Yamal: 'Russia 68 67 78 66',
      Ob: 'Russia 76 58 85 54',
      Taymyr: 'Russia 98 72 108 71',
      Yenisei: 'Russia 96 61 95 54',
      Baikal: 'Russia 109 56 116 53 110 61',
      Lena: 'Russia 120 66 130 62',
      Kolyma: 'Russia 148 66 151 61',
      Chukotka: 'Russia 172 67.5',
      Kamchatka: 'Russia 160 56 164 61',
      Amur: 'Russia 129 54 138.5 52.5 139.3 49 134 45 132.8 43.6',
    } },
    'East Asia': { bonus: 9, territories: {
      Dzungaria: 'China 86 45 93 43',
      Tarim: 'China 79 39 87 39',
      Tibet: 'China 84 32.5 93 30.5 97 29.5',
      Qinghai: 'China 97 36.5',
      Altai: 'Mongolia 98 47, Russia 88.5 48.5',
      Gobi: 'Mongolia 111 46',
      Manchuria: 'China 123 49 126 44',
      Ordos: 'China 105 39 112 41.5',
      'Yellow River': 'China 117.5 39 114 35',
      Sichuan: 'China 105 31',
      Yangtze: 'China 117 29.5',
      Yunnan: 'China 101.5 24.5',
      'Pearl River': 'China 111.5 24, Hong Kong, Macao',
    } },
    'Pacific Rim': { bonus: 3, territories: {
      Hokkaido: 'Japan 142 43.3',
      Honshu: 'Japan 140.5 40 135 35',
      Korea: 'North Korea, South Korea, Russia 130 42.3',
      Taiwan: 'Taiwan',
    } },
    'South Asia': { bonus: 6, territories: {
      Indus: 'Pakistan 67 28 71 31',
      Karakoram: 'Siachen Glacier, Pakistan 74.5 35.5, India 76.5 33.5, China 79 34.5',
      Rajasthan: 'India 73 26 75.5 29 72 22',
      Ganges: 'India 80.5 27 85 24.5, Nepal',
      Bengal: 'Bangladesh, Bhutan, India 89.5 24.5 94 26',
      Deccan: 'India 75.5 18.5',
      Odisha: 'India 83 19.5',
      Coromandel: 'India 78 12',
      'Sri Lanka': 'Sri Lanka',
    } },
    Indochina: { bonus: 3, territories: {
      Irrawaddy: 'Myanmar 97 17',
      Thailand: 'Thailand 100.5 14.5',
      Tonkin: 'Laos 103 20, Vietnam 105 21',
      Mekong: 'Cambodia, Laos 107 14, Vietnam 108 13',
      Malaya: 'Malaysia 102 4, Thailand 99 9, Myanmar 98.6 10, Singapore',
    } },
    'East Indies': { bonus: 3, territories: {
      Sumatra: 'Indonesia 97 4 102 -1 104.5 -4.5 106.5 -2.5',
      Java: 'Indonesia 106.5 -6.8 110 -7.3 114 -8',
      Borneo: 'Malaysia 113 3, Brunei, Indonesia 110 -1 114 -2 116.5 -1 117.3 1.5 116.5 -3',
      Sulawesi: 'Indonesia 120.3 -1.5 121 1 124 1 120 -4.5 122.5 -4',
      Philippines: 'Philippines',
    } },
  },
  lanes: [
    'Oman - Khorasan', 'Sri Lanka - Coromandel', 'Sri Lanka - Sumatra', 'Malaya - Sumatra', 'Sumatra - Java', 'Java - Borneo',
    'Java - Sulawesi', 'Borneo - Sulawesi', 'Borneo - Philippines', 'Sulawesi - Philippines', 'Philippines - Taiwan', 'Taiwan - Yangtze',
    'Taiwan - Honshu', 'Korea - Honshu', 'Honshu - Hokkaido', 'Hokkaido - Kamchatka',
    'Caucasus - Caspian',
  ],
};
