//! The arithmetic of CUDA's and HIP's complex numbers, whose `x` is the real part and `y` the imaginary.

/// Defines it for one type, under that type's names.
macro_rules! complex {
    ($complex:ident, $float:ident: $real:ident $imag:ident $conj:ident $abs:ident $add:ident $sub:ident $mul:ident $fma:ident $div:ident) => {
        /// The real part.
        #[inline]
        pub const fn $real(a: $complex) -> $float {
            a.x
        }

        /// The imaginary part.
        #[inline]
        pub const fn $imag(a: $complex) -> $float {
            a.y
        }

        /// The conjugate.
        #[inline]
        pub const fn $conj(a: $complex) -> $complex {
            $complex { x: a.x, y: -a.y }
        }

        /// The magnitude, without overflow on the way. Its last bit may differ from C's.
        #[inline]
        pub fn $abs(a: $complex) -> $float {
            a.x.hypot(a.y)
        }

        /// `a + b`
        #[inline]
        pub const fn $add(a: $complex, b: $complex) -> $complex {
            $complex { x: a.x + b.x, y: a.y + b.y }
        }

        /// `a - b`
        #[inline]
        pub const fn $sub(a: $complex, b: $complex) -> $complex {
            $complex { x: a.x - b.x, y: a.y - b.y }
        }

        /// `a * b`
        #[inline]
        pub const fn $mul(a: $complex, b: $complex) -> $complex {
            $complex { x: a.x * b.x - a.y * b.y, y: a.x * b.y + a.y * b.x }
        }

        /// `a * b + c`
        #[inline]
        pub const fn $fma(a: $complex, b: $complex, c: $complex) -> $complex {
            $complex { x: a.x * b.x + c.x - a.y * b.y, y: a.x * b.y + c.y + a.y * b.x }
        }

        /// `a / b`. Both are scaled first, so that the square of `b` cannot overflow.
        #[inline]
        pub const fn $div(a: $complex, b: $complex) -> $complex {
            let scale = (b.x.abs() + b.y.abs()).recip();
            let b = $complex { x: b.x * scale, y: b.y * scale };
            let product = $mul($complex { x: a.x * scale, y: a.y * scale }, $conj(b));
            let scale = (b.x * b.x + b.y * b.y).recip();
            $complex { x: product.x * scale, y: product.y * scale }
        }
    };
}

pub(crate) use complex;
