# A signal strength kept in a loop of two comparators, with a button to raise it and one to lower it.
build: ../../../../../../shared/builds/mattbatwings+Logical-Redstone-Archive/HEX001_hex_incdec.schem
ports:
  up: 0 2 4
  down: 0 2 1
  count: {at: 4 1 2, strength: true}
  load: {at: 4 1 2, strength: true, input: true}
tests:
  - name: counts up and down
    steps:
      - expect: {count: 4}
      - use: up
      - wait: settled
      - expect: {count: 5}
      - use: down
      - wait: settled
      - use: down
      - wait: settled
      - expect: {count: 3}
  - name: keeps a greater strength that is driven in, up to 14
    always: "count == (load < 4 ? 4 : load > 14 ? 14 : load)"
    steps: [wait: 4rt, set: {load: 0}]
