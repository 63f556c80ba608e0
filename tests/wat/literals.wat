;; Rounding, at ties and at the ends of the range.
(func $bits (param f32) (result i32) (i32.reinterpret_f32 (local.get 0)))

;; run: ties = 0x3f800000 0x3f800001 0x3f800002 0x3f800000 0x3f800001
(func (export "ties") (result i32 i32 i32 i32 i32)
  (call $bits (f32.const 0x1.000001p0))
  (call $bits (f32.const 0x1.00000100000000000000000001p0))
  (call $bits (f32.const 0x1.000003p0))
  (call $bits (f32.const 1.000000059604644775390625))
  (call $bits (f32.const 1.000000059604644775390625000000001)))

;; run: ends = 0 1 0x00800000 0x7f7fffff 0 0x7f800001 0x7fc00000
(func (export "ends") (result i32 i32 i32 i32 i32 i32 i32)
  (call $bits (f32.const 0x1p-150))
  (call $bits (f32.const 0x1.1p-150))
  (call $bits (f32.const 0x0.8p-125))
  (call $bits (f32.const 3.402_823_5e+38))
  (call $bits (f32.const 0x1p-99999999999999999999))
  (call $bits (f32.const nan:0x1))
  (call $bits (f32.const +nan)))

(global f64 (f64.const -0))
(global f64 (f64.const 4.9e-324))
(global f64 (f64.const -nan:0xf_ffff_ffff_ffff))
(global f64 (f64.const -inf))
(global f32 (f32.const 1.))
(global i32 (i32.const 0xffff_ffff))
(global i64 (i64.const -9223372036854775808))
(global v128 (v128.const i16x8 -1 65535 0x8000 -32768 0 1 2 3))
(global v128 (v128.const f64x2 0x1.8p1 -nan))
(data "\t\n\r\"\'\\\00\ff" "" "é\u{e9}\u{20ac}\u{1f600}" "(; ) ;; (")
