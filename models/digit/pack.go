package digit

// The scorer's arithmetic, shaped for WebAssembly, where Go has no vector
// instructions and calls are dear.

// pack holds sixteen signed numbers, two to a word, so that one addition serves both.
type pack [8]uint64

const packSize = 16

// put sets number i, which must still be 0.
func (p *pack) put(i int, n int32) { p[i>>1] += uint64(n) << (i & 1 * 32) }

// get returns number i. A negative lower half has borrowed 1 from the upper,
// which rounding gives back.
func (p *pack) get(i int) int32 {
	if i&1 == 0 {
		return int32(p[i>>1])
	}
	return int32((p[i>>1] + 1<<31) >> 32)
}

// sumOf adds the given rows of table. Named sums stay in registers, as an array's would not.
func sumOf(table []pack, rows []uint16) pack {
	var a, b, c, d, e, f, g, h uint64
	for _, row := range rows {
		p := &table[row]
		a, b, c, d, e, f, g, h = a+p[0], b+p[1], c+p[2], d+p[3], e+p[4], f+p[5], g+p[6], h+p[7]
	}
	return pack{a, b, c, d, e, f, g, h}
}

// decay returns exp(x) for x ≤ 0, to within 1e-10, as exp(x/256)^256.
func decay(x float64) float64 {
	if x < -40 {
		return 0
	}
	x *= 1.0 / 256
	x = 1 + x*(1+x*(1.0/2+x*(1.0/6+x*(1.0/24))))
	x *= x
	x *= x
	x *= x
	x *= x
	x *= x
	x *= x
	x *= x
	return x * x
}
