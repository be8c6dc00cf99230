unit-row = row { $number }
unit-column = column { $number }
unit-box = box { $number }
grid-conflict = { $digit } is twice in { $unit }, at { $first } and { $second }
