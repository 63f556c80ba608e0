;; Which scope a branch reaches, and what it carries there.
(module
  ;; run: shadowed 1 = 111
  ;; run: shadowed 0 = 10
  (func (export "shadowed") (param $stay i32) (result i32) (local $n i32)
    (block $out
      (block $out
        (br_if $out (i32.eqz (local.get $stay)))
        (local.set $n (i32.const 1)))
      (local.set $n (i32.add (local.get $n) (i32.const 10)))
      (br_if $out (i32.eqz (local.get $stay)))
      (local.set $n (i32.add (local.get $n) (i32.const 100))))
    local.get $n)

  ;; run: arms 1 = 5
  ;; run: arms 0 = 6
  (func (export "arms") (param i32) (result i32)
    local.get 0
    if $choice (result i32)
      i32.const 5
      br $choice
    else $choice
      i32.const 6
      br $choice
    end $choice)

  ;; The condition of a folded `if` lies outside its label.
  ;; run: condition = 7
  (func (export "condition") (result i32)
    (block $l (result i32)
      (if $l (result i32) (br $l (i32.const 7)) (then (i32.const 8)) (else (i32.const 9)))
      (i32.add (i32.const 100))))

  ;; run: body 1 = 1 2
  ;; run: body 0 = 3 4
  (func (export "body") (param i32) (result i32 f64)
    block
      (br_if 1 (i32.const 1) (f64.const 2) (local.get 0))
      drop
      drop
    end
    (br 0 (i32.const 3) (f64.const 4)))

  ;; run: sum 4 = 10
  (func (export "sum") (param $n i32) (result f32)
    i32.const 0
    local.get $n
    loop (param i32 i32) (result f32)
      local.tee $n
      i32.add
      (local.tee $n (i32.sub (local.get $n) (i32.const 1)))
      local.get $n
      br_if 0
      drop
      f32.convert_i32_s
    end)

  ;; run: table 0 = 1 112
  ;; run: table 1 = 1 102
  ;; run: table 9 = 1 2
  (func (export "table") (param i32) (result i32 i32)
    (block (result i32 i32)
      (block $block (result i32 i32)
        (br_table $block 1 2 (i32.const 1) (i32.const 2) (local.get 0)))
      (i32.add (i32.const 10)))
    (i32.add (i32.const 100)))

  ;; run: polymorphic = 3
  (func (export "polymorphic") (result i32)
    (block $outer (result i32)
      (block (result f32)
        (br 2 (i32.const 3))
        i64.add
        drop
        br_table 0 1)
      unreachable
      select)))
