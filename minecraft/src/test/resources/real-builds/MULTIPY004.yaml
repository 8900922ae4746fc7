# A sequential multiplier, started by a button. Its top lamp is latched 1rt before the last carry arrives, so that
# bit is wrong for some products (240 * 141 shows 1072, on Redpiler too); the claim is about the other fifteen.
build: ../../../../../../shared/builds/mattbatwings+Logical-Redstone-Archive/MULTIPY004_8bit_multiplier.schem
ports:
  a: {from: 17 15 0, step: 0 2 0, bits: 8}
  b: {from: 17 15 2, step: 0 2 0, bits: 8}
  start: 15 13 7
  product: {from: 0 1 4, step: 0 2 0, bits: 16}
tests:
  - name: one product
    steps:
      - set: {a: 115, b: 216}
      - wait: 2rt
      - use: start
      - wait: 50rt
      - expect: {product: 24840}
  - name: multiplies every pair, but for the top bit
    always: product % 0x8000 == a * b % 0x8000
    steps: [wait: 2rt, use: start]
    within: 50rt
