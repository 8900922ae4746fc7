// Prints what other people's readers find in build files: Nucleation for .schem and .litematic, deepslate for .nbt.
//
//   node read-build.mjs FILE...
//
// For each file, a line "# FILE", then "block X Y Z STATE" for all but air, and "data X Y Z" for each block entity.
// Positions are the reader's own, so a Litematica file's include its offset.
import fs from 'node:fs';
import { NbtFile } from 'deepslate/nbt';
import { Structure } from 'deepslate/core';
import { Schematic } from 'nucleation';

function stateText(name, properties) {
  const pairs = properties.map(([property, value]) => `${property}=${value}`);
  return pairs.length ? `${name}[${pairs}]` : name;
}

function* readSchematic(bytes) {
  const schematic = Schematic.fromData(bytes);
  for (const { x, y, z, name, properties } of JSON.parse(schematic.getAllBlocksJson())) {
    if (name !== 'minecraft:air') yield `block ${x} ${y} ${z} ${stateText(name, properties)}`;
  }
  for (const { position } of JSON.parse(schematic.getAllBlockEntitiesJson())) {
    yield `data ${position.join(' ')}`;
  }
}

function* readStructure(bytes) {
  for (const { pos, state, nbt } of Structure.fromNbt(NbtFile.read(bytes).root).getBlocks()) {
    const name = state.getName().toString();
    if (name !== 'minecraft:air') yield `block ${pos.join(' ')} ${stateText(name, Object.entries(state.getProperties()))}`;
    if (nbt) yield `data ${pos.join(' ')}`;
  }
}

for (const file of process.argv.slice(2)) {
  const read = file.endsWith('.nbt') ? readStructure : readSchematic;
  console.log([`# ${file}`, ...read(new Uint8Array(fs.readFileSync(file)))].join('\n'));
}
