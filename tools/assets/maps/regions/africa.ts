import type { Region } from '../region';

const DRC = 'Dem. Rep. Congo';

// prettier-ignore
export const AFRICA: Region = {
  centre: [19, 3], scale: 800, margins: [70, 56, 110, 20],
  lenses: [],
  adjustments: [{ within: [43, -26, 51, -11], scale: 1.55, shift: [50, 56] }], // Madagascar
  omitted: [[30, -50, 40, -45]],
  continents: {
    'North Africa': { bonus: 4, territories: {
      Atlas: 'Morocco -6 31.5',
      Tell: 'Tunisia, Algeria 0 33 6 33',
      Hoggar: 'Algeria -2 27 6 26',
      Libya: 'Libya',
      Egypt: 'Egypt',
    } },
    'West Africa': { bonus: 4, territories: {
      'Atlantic Sahara': 'Mauritania, W. Sahara, Morocco -13 25',
      Guinea: 'Senegal, Gambia, Guinea-Bissau, Guinea, Sierra Leone, Liberia',
      Mali: 'Mali',
      Volta: "Côte d'Ivoire, Ghana, Burkina Faso, Togo, Benin",
      Niger: 'Niger',
      Nigeria: 'Nigeria',
    } },
    'Central Africa': { bonus: 5, territories: {
      Chad: 'Chad, Cameroon 14.5 11',
      Cameroon: 'Cameroon 13 7',
      Ubangi: 'Central African Rep.',
      Gabon: 'Gabon, Eq. Guinea, Congo, Angola 12.3 -5, Dem. Rep. Congo 14 -5',
      'Congo Basin': `${DRC} 21 0 27 1 18.5 -5`,
      Katanga: `${DRC} 26 -7.5`,
    } },
    'Nile and Horn': { bonus: 4, territories: {
      Nubia: 'Sudan 27 21 33 18 34 14',
      Darfur: 'Sudan 26 14.5',
      Sudd: 'S. Sudan',
      'Blue Nile': 'Ethiopia 38 9, Eritrea, Djibouti',
      'Horn of Africa': 'Somalia, Somaliland, Ethiopia 46 7',
    } },
    'Near East': { bonus: 2, territories: {
      'Fertile Crescent': 'Iraq, Syria, Lebanon, Jordan, Israel, Palestine, Saudi Arabia 36.5 30',
      Hejaz: 'Saudi Arabia 39 26 41 21',
      Nejd: 'Saudi Arabia 45 27 47 23, Kuwait, Qatar',
      Yemen: 'Yemen, Saudi Arabia 44 18',
      Oman: 'Oman, United Arab Emirates, Saudi Arabia 53 21',
    } },
    'East Africa': { bonus: 3, territories: {
      'Great Lakes': 'Uganda, Rwanda, Burundi, Tanzania 31 -2.5',
      Kenya: 'Kenya',
      Tanzania: 'Tanzania 34.5 -5.5',
      Mozambique: 'Mozambique, Malawi',
    } },
    Madagascar: { bonus: 1, territories: {
      Mahajanga: 'Madagascar 48.5 -15',
      Imerina: 'Madagascar 46.8 -19',
      Toliara: 'Madagascar 45.5 -23',
    } },
    'Southern Africa': { bonus: 4, territories: {
      Angola: 'Angola 13.3 -6.8',
      Zambezi: 'Zambia, Zimbabwe',
      Namibia: 'Namibia 18 -19',
      Kalahari: 'Botswana, Namibia 24 -18',
      Highveld: 'South Africa 28 -27, Lesotho, eSwatini',
      Cape: 'South Africa 22 -32',
    } },
  },
  lanes: ['Yemen - Horn of Africa', 'Toliara - Mozambique', 'Mahajanga - Tanzania'],
};
