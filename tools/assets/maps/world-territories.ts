import type { Place } from './view';

interface WorldTerritory {
  /** Neighbours later in the list; the way back is added. */
  readonly borders: string;
  /** Natural Earth's names for the countries that it has whole. */
  readonly countries?: string;
  /** Places that it has in countries that are shared out: each part goes to the nearest place. */
  readonly parts?: Readonly<Record<string, readonly Place[]>>;
}

const USA = 'United States of America';

// prettier-ignore
export const WORLD: Readonly<Record<string, { bonus: number; territories: Readonly<Record<string, WorldTerritory>> }>> = {
  'North America': { bonus: 5, territories: {
    Alaska: { borders: 'Northwest Territory, Alberta, Kamchatka',
      parts: { [USA]: [[-150, 64], [-134, 57]], Canada: [[-139, 66], [-137, 61], [-133, 58]] } },
    'Northwest Territory': { borders: 'Greenland, Alberta, Ontario',
      parts: { Canada: [[-128, 66], [-125, 62.5], [-115, 62.5], [-105, 62.5], [-97, 63], [-90, 66], [-85, 64.5], [-76, 65], [-71, 63.6], [-66, 62.8], [-100, 74]] } },
    Greenland: { borders: 'Ontario, Quebec, Iceland', countries: 'Greenland' },
    Alberta: { borders: 'Ontario, Western United States',
      parts: { Canada: [[-124, 56.5], [-115, 57], [-107, 57], [-107, 51], [-122, 51]] } },
    Ontario: { borders: 'Quebec, Western United States, Eastern United States',
      parts: { Canada: [[-97, 57], [-98, 51], [-88, 53], [-83, 49], [-80.5, 44.5]] } },
    Quebec: { borders: 'Eastern United States',
      parts: { Canada: [[-75, 49], [-76, 55], [-76, 61], [-71, 60.5], [-65, 59], [-64, 46], [-73, 45.5], [-57, 49]] } },
    'Western United States': { borders: 'Eastern United States, Central America',
      parts: { [USA]: [[-122, 46], [-100, 46], [-103, 39], [-108, 33], [-118, 36]] } },
    'Eastern United States': { borders: 'Central America', parts: { [USA]: [[-88, 46], [-92, 39], [-98, 31], [-80, 38]] } },
    'Central America': { borders: 'Venezuela',
      countries: 'Mexico, Guatemala, Belize, Honduras, El Salvador, Nicaragua, Costa Rica, Panama, Cuba, Haiti, Dominican Rep.' },
  } },
  'South America': { bonus: 2, territories: {
    Venezuela: { borders: 'Peru, Brazil', countries: 'Colombia, Venezuela, Guyana, Suriname', parts: { France: [[-53, 4]] } },
    Peru: { borders: 'Brazil, Argentina', countries: 'Ecuador, Peru, Bolivia, Paraguay' },
    Brazil: { borders: 'Argentina, North Africa', countries: 'Brazil' },
    Argentina: { borders: '', countries: 'Argentina, Chile, Uruguay' },
  } },
  Europe: { bonus: 5, territories: {
    Iceland: { borders: 'Great Britain, Scandinavia', countries: 'Iceland' },
    'Great Britain': { borders: 'Scandinavia, Northern Europe, Western Europe', countries: 'United Kingdom, Ireland' },
    Scandinavia: { borders: 'Northern Europe, Ukraine', countries: 'Norway, Sweden, Finland' },
    'Northern Europe': { borders: 'Western Europe, Southern Europe, Ukraine',
      countries: 'Germany, Poland, Denmark, Netherlands, Belgium, Luxembourg, Czechia, Slovakia', parts: { Russia: [[21, 54.7]] } },
    'Western Europe': { borders: 'Southern Europe, North Africa', countries: 'Spain, Portugal', parts: { France: [[2, 47]] } },
    'Southern Europe': { borders: 'Ukraine, North Africa, Egypt, Middle East',
      countries: 'Italy, Switzerland, Austria, Hungary, Slovenia, Croatia, Bosnia and Herz., Serbia, Kosovo, Montenegro, Albania, Macedonia, Greece, Bulgaria, Romania' },
    Ukraine: { borders: 'Ural, Afghanistan, Middle East',
      countries: 'Ukraine, Belarus, Moldova, Lithuania, Latvia, Estonia, Georgia, Armenia, Azerbaijan',
      parts: { Russia: [[27, 56], [31, 53], [40, 56], [55, 65], [53, 56], [44, 45], [58, 73]] } },
  } },
  Africa: { bonus: 3, territories: {
    'North Africa': { borders: 'Egypt, East Africa, Congo',
      countries: "Morocco, W. Sahara, Algeria, Tunisia, Mauritania, Mali, Niger, Chad, Senegal, Gambia, Guinea-Bissau, Guinea, Sierra Leone, Liberia, Côte d'Ivoire, Burkina Faso, Ghana, Togo, Benin, Nigeria" },
    Egypt: { borders: 'East Africa, Middle East', countries: 'Egypt, Libya' },
    'East Africa': { borders: 'Congo, South Africa, Madagascar, Middle East',
      countries: 'Sudan, S. Sudan, Eritrea, Djibouti, Ethiopia, Somalia, Somaliland, Kenya, Uganda, Rwanda, Burundi, Tanzania' },
    Congo: { borders: 'South Africa', countries: 'Cameroon, Central African Rep., Eq. Guinea, Gabon, Congo, Dem. Rep. Congo' },
    'South Africa': { borders: 'Madagascar',
      countries: 'Angola, Zambia, Malawi, Mozambique, Zimbabwe, Botswana, Namibia, South Africa, Lesotho, eSwatini' },
    Madagascar: { borders: '', countries: 'Madagascar' },
  } },
  Asia: { bonus: 7, territories: {
    Ural: { borders: 'Siberia, Afghanistan, China',
      parts: { Russia: [[66, 65], [65, 56], [77, 64], [78, 56], [87, 52], [72, 71], [90, 50]] } },
    Siberia: { borders: 'Yakutsk, Irkutsk, Mongolia, China',
      parts: { Russia: [[91, 66], [94, 59], [97, 53], [99, 51], [98, 73], [103, 65]] } },
    Yakutsk: { borders: 'Irkutsk, Kamchatka', parts: { Russia: [[119, 66], [120, 72], [130, 64], [141, 70], [143, 66]] } },
    Irkutsk: { borders: 'Kamchatka, Mongolia', parts: { Russia: [[109, 58], [107, 52], [118, 58], [116, 51], [127, 55]] } },
    Kamchatka: { borders: 'Mongolia, Japan',
      parts: { Russia: [[138, 54], [145, 60], [160, 66], [160, 56], [175, 67], [135, 46], [143, 50]] } },
    Mongolia: { borders: 'Japan, China', countries: 'North Korea, South Korea',
      parts: { Mongolia: [[102, 49], [104, 44]], China: [[110, 41], [118, 43], [125, 47], [123, 41]] } },
    Japan: { borders: '', countries: 'Japan' },
    Afghanistan: { borders: 'China, Middle East, India',
      countries: 'Kazakhstan, Uzbekistan, Turkmenistan, Kyrgyzstan, Tajikistan, Afghanistan' },
    China: { borders: 'India, Siam', countries: 'Taiwan',
      parts: { Mongolia: [[93, 49], [97, 44]], China: [[85, 42], [100, 39], [109, 35], [117, 35], [110, 26]] } },
    'Middle East': { borders: 'India',
      countries: 'Turkey, Syria, Lebanon, Israel, Palestine, Jordan, Iraq, Iran, Kuwait, Saudi Arabia, Qatar, United Arab Emirates, Oman, Yemen' },
    India: { borders: 'Siam', countries: 'India, Pakistan, Nepal, Bhutan, Bangladesh, Sri Lanka, Siachen Glacier' },
    Siam: { borders: 'Indonesia', countries: 'Myanmar, Thailand, Laos, Cambodia, Vietnam', parts: { Malaysia: [[102, 4]] } },
  } },
  Australia: { bonus: 2, territories: {
    Indonesia: { borders: 'New Guinea, Western Australia', countries: 'Brunei, Timor-Leste, Philippines',
      parts: { Indonesia: [[101, 0], [114, 0], [125, -3]], Malaysia: [[113, 3]] } },
    'New Guinea': { borders: 'Western Australia, Eastern Australia', countries: 'Papua New Guinea', parts: { Indonesia: [[135, -3]] } },
    'Western Australia': { borders: 'Eastern Australia', parts: { Australia: [[124, -28], [130, -17]] } },
    'Eastern Australia': { borders: '', countries: 'New Zealand', parts: { Australia: [[143, -30], [145, -19]] } },
  } },
};
