# A sequential square root, started by a button. The root has two bits after the point.
build: ../../../../../../shared/builds/mattbatwings+Logical-Redstone-Archive/SQRT001_8bit_sqrt.schem
ports:
  a: {from: 14 6 0, step: 0 0 2, bits: 8}
  start: 11 10 13
  quarters: {from: 6 9 14, step: 0 2 0, bits: 6}
tests:
  - name: takes every root, rounding down
    always: quarters * quarters <= 16 * a && 16 * a < (quarters + 1) * (quarters + 1)
    steps: [wait: 2rt, use: start]
    within: 80rt
