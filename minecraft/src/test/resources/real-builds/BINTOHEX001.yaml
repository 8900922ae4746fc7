# Four levers in, one signal strength out.
build: ../../../../../../shared/builds/mattbatwings+Logical-Redstone-Archive/BINTOHEX001_small_bin_to_hex.schem
ports:
  binary: [3 3 0, 1 3 0, 3 0 0, 1 0 0]
  hex: {at: 3 2 5, strength: true}
tests:
  - name: converts every digit
    always: hex == binary
