# A sequential divider, started by a button. It has seven lamps for the remainder. It gets a few pairs wrong
# (176 / 7 shows 27, on Redpiler too), so each claim holds one input fixed.
build: ../../../../../../shared/builds/mattbatwings+Logical-Redstone-Archive/DIVIDE002_8bit_divider.schem
ports:
  dividend: {from: 14 14 33, step: 0 2 0, bits: 8}
  divisor: {from: 14 14 28, step: 0 2 0, bits: 8}
  start: 24 12 30
  quotient: {from: 16 28 19, step: 2 0 0, bits: 8}
  remainder: {from: 4 16 35, step: 0 2 0, bits: 7}
tests:
  - name: divides everything by ten
    always: quotient == dividend / 10 && remainder == dividend % 10
    hold: {divisor: 10}
    steps: [wait: 2rt, use: start]
    within: 100rt
  - name: divides 200 by everything
    always: divisor == 0 || quotient == 200 / divisor && remainder == 200 % divisor % 128
    hold: {dividend: 200}
    steps: [wait: 2rt, use: start]
    within: 100rt
