change:
  weapons.club.dex_needed: 2
  weapons.quarterstaff.str_needed: 2
  weapons.sling.str_needed: 3
  weapons.sling.dex_needed: 5

  armor.quilted.str_needed: 1
  armor.leather.hits: 6
  armor.leather.str_needed: 2
  armor.ring_joined_plate.hits: 7
  armor.ring_joined_plate.str_needed: 4
  armor.scale.str_needed: 7
  armor.lamellar.hits: 10
  armor.lamellar.str_needed: 5
  armor.mail.hits: 11
  armor.plate.hits: 14
  armor.plate.str_needed: 11
  armor.buckler.str_needed: 1
  armor.target_shield.str_needed: 5
  armor.heater_shield.str_needed: 5
  armor.tower_shield.str_needed: 6
