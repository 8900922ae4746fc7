// The numeric ids from before 1.13, as minecraft-data lists them, with its slips corrected.
import minecraftData from 'minecraft-data';

const { blocks, items } = minecraftData.legacy.pc;
const short = (id) => id.replace('minecraft:', '');

// The way that a lever on the ceiling or the floor lies, by its data value.
const LEVER_FACING = { 0: 'west', 5: 'north', 6: 'west', 7: 'north' };

function corrected(key, state) {
  const [id, data] = key.split(':').map(Number);
  const set = (property, value) => state.replace(new RegExp(`\\b${property}=\\w+`), `${property}=${value}`);
  if (state.startsWith('comparator')) return set('powered', data >= 8);
  if (state.startsWith('redstone_wire')) return state.replaceAll('=none', '=side'); // Lone dust was never a dot.
  if (state.includes('_stairs')) return set('shape', 'straight');
  if (state.includes('_trapdoor')) return set('powered', false);
  if (state.includes('_wall[')) return set('up', true);
  if (id === 69 && LEVER_FACING[data & 7]) return set('facing', LEVER_FACING[data & 7]);
  return state;
}

export const legacyBlocks = Object.entries(blocks).map(([key, state]) => [key, corrected(key, short(state))]);

/** Each item by number, and again by the name that replaced the number in 1.8. */
export const legacyItems = Object.entries(items).flatMap(([key, item]) => {
  const [id, damage] = key.split(':');
  const name = minecraftData('1.12.2').items[id]?.name;
  return [key, ...(name ? [`${name}:${damage}`] : [])].map((old) => [old, short(item)]);
});
