//! Times probes, and prints lines of a case, a contender and nanoseconds, with tabs between.

use crate::probe::{BUFFER_BYTES, Loop, Loops, Placements, Probe};
use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

/// Where the call stands, and how many threads make it at once.
#[derive(Clone, Copy)]
pub struct Case {
    pub site: bool,
    pub threads: usize,
}

impl Case {
    pub fn all() -> [Self; 4] {
        let several = thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 8));
        [(false, 1), (true, 1), (false, several), (true, several)]
            .map(|(site, threads)| Self { site, threads })
    }

    pub fn placements(self, loops: Loops) -> Placements {
        if self.site { loops.site } else { loops.direct }
    }

    pub fn label(self, probe: &Probe, contender: &str) -> String {
        let shape = if self.site { "site" } else { "loop" };
        format!("{}/{}\t{shape}/{}\t{contender}", probe.function, probe.arguments, self.threads)
    }

    /// Runs `work` on each thread, this one among them. It gets a way to run a loop.
    pub fn on_threads<T: Send>(
        self,
        probe: &Probe,
        work: impl Fn(&dyn Fn(Loop, usize) -> u32) -> T + Sync,
    ) -> Vec<T> {
        let one = || {
            let mut buffer = [0_u64; BUFFER_BYTES / 8];
            let words = (probe.words)(buffer.as_mut_ptr() as usize);
            // SAFETY: the words suit the probe's function, and the buffer outlives the calls.
            work(&|run, count| unsafe { run(count, &words) })
        };
        thread::scope(|scope| {
            let others: Vec<_> = (1..self.threads).map(|_| scope.spawn(one)).collect();
            let mut results = vec![one()];
            results.extend(others.into_iter().map(|other| other.join().expect("no thread panics")));
            results
        })
    }
}

/// Makes each contender's first calls, and checks that they give what C's give.
pub fn warm_up(probe: &Probe) -> u32 {
    let results = Case { site: false, threads: 1 }.on_threads(probe, |call| {
        let expected = call(probe.contenders[0].1.direct[0], 2);
        for (name, loops) in &probe.contenders {
            assert_eq!(call(loops.direct[0], 2), expected, "{} through {name}", probe.function);
        }
        expected
    });
    results[0]
}

pub struct Timing {
    pub rounds: usize,
    /// About how long one sample lasts.
    pub sample: Duration,
    /// Which of a copy's samples counts: 0 for the fastest, 50 for the median.
    pub percentile: usize,
    /// Ends each sample, within its time.
    pub finish: fn(),
}

impl Timing {
    /// For calls that do no work. Whatever else the machine does can only slow them.
    pub fn short(rounds: usize) -> Self {
        Self { rounds, sample: Duration::from_micros(300), percentile: 0, finish: || () }
    }

    /// Every round takes one sample of each copy of each contender, starting with another one. A
    /// sample lasts as long as its slowest thread. A contender's time is that of its best copy.
    pub fn print(&self, probe: &Probe, case: Case) {
        let copies: Vec<Loop> =
            probe.contenders.iter().flat_map(|&(_, loops)| case.placements(loops)).collect();
        let count = self.calls_per_sample(probe, copies[0]);
        let start_line = Barrier::new(case.threads);
        let threads = case.on_threads(probe, |call| {
            let mut samples = vec![Vec::new(); copies.len()];
            for round in 0..self.rounds {
                for turn in 0..copies.len() {
                    let copy = (round + turn) % copies.len();
                    start_line.wait();
                    samples[copy].push(self.time(|| call(copies[copy], count)));
                }
            }
            samples
        });
        let nanoseconds = |copy: usize| {
            let slowest = |round| threads.iter().filter_map(|it| it[copy].get(round)).max();
            let mut samples: Vec<_> = (0..self.rounds).filter_map(slowest).collect();
            samples.sort();
            samples[self.rounds * self.percentile / 100].as_secs_f64() * 1e9 / count as f64
        };
        let times: Vec<_> = (0..copies.len()).map(nanoseconds).collect();
        let each = times.chunks(copies.len() / probe.contenders.len());
        for ((name, _), times) in probe.contenders.iter().zip(each) {
            let best = times.iter().copied().fold(f64::INFINITY, f64::min);
            println!("{}\t{best:.3}", case.label(probe, name));
        }
    }

    fn calls_per_sample(&self, probe: &Probe, run: Loop) -> usize {
        const TRIAL: usize = 200;
        let trials = Case { site: false, threads: 1 }.on_threads(probe, |call| {
            (0..5).map(|_| self.time(|| call(run, TRIAL))).min().expect("there are five")
        });
        (self.sample.div_duration_f64(trials[0]) * TRIAL as f64).ceil() as usize
    }

    fn time(&self, calls: impl Fn() -> u32) -> Duration {
        let start = Instant::now();
        calls();
        (self.finish)();
        start.elapsed()
    }
}
