kinds:
  armor:
    text: Suits and shields. Their hits add up, and come off each round's damage.
    ruling: >
      Hits and STR come from a fan's 7.5 table. Weights and prices are 5th edition's, since none were found for 7.5.
      A piece that 5th edition lacks counts as weightless.
    shorthand: hits
    properties:
      hits: number
      str_needed: {default: 0}
      weight: {default: 0}
      price: optional number
      shield: {default: no}
      hands:
        default: if this.shield then 1 else 0

stats:
  worn_armor: sum(a.hits for a in my.armor)
  protection:
    text: The hits that it shrugs off each round.
    value: my.worn_armor

armor:
  # Suits
  quilted: {hits: 3, str_needed: 6, weight: 100, price: 40}
  leather: {hits: 5, str_needed: 7, weight: 200, price: 50}
  hardened_leather: {hits: 7, str_needed: 8}
  scale: {hits: 8, str_needed: 10, weight: 750, price: 80}
  lamellar: {hits: 9, str_needed: 13, weight: 900, price: 400}
  mail: {hits: 12, str_needed: 12, weight: 1200, price: 300}
  banded_mail: {hits: 13, str_needed: 13}
  ring_joined_plate: {hits: 13, str_needed: 14, weight: 300, price: 100}
  plate: {hits: 18, str_needed: 16, weight: 1000, price: 500}

  # Shields
  buckler: {hits: 3, str_needed: 2, weight: 75, price: 10, shield: yes}
  target_shield: {hits: 4, str_needed: 10, weight: 300, price: 35, shield: yes}
  heater_shield: {hits: 5, str_needed: 10, weight: 450, price: 65, shield: yes}
  kite_shield: {hits: 6, str_needed: 12, shield: yes}
  tower_shield: {hits: 6, str_needed: 12, weight: 550, price: 100, shield: yes}
