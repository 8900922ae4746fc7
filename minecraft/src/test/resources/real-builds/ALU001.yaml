# An ALU with a lever for each operation.
build: ../../../../../../shared/builds/mattbatwings+Logical-Redstone-Archive/ALU001_alu_cca.schem
ports:
  a: {from: 0 4 21, step: 0 2 0, bits: 8}
  b: {from: 8 4 21, step: 0 2 0, bits: 8}
  mode: {from: 12 3 18, step: 2 0 0, bits: 11}    # add, subtract, and, nand, or, nor, xor, ...
  out: {from: 9 4 0, step: 0 2 0, bits: 8}
tests:
  - name: adds
    always: out == (a + b & 255)
    hold: {mode: 0b1}
  - name: subtracts
    always: out == (a - b & 255)
    hold: {mode: 0b10}
  - name: takes the exclusive or
    always: out == (a ^ b)
    hold: {mode: 0b1000000}
