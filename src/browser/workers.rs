//! A pool of workers. Each job has one to itself, so a long job never holds up a short one, and
//! cancelling is ending the worker: its id then matches nothing, and late replies are dropped.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use ninefold_worker::{Failure, Job, Reply, Request};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::{Signal, document};
use crate::model::{Action, Event};

/// A worker whose wasm fails to load may raise no event, so it has this long to say "ready".
const LOADING_MS: u32 = 45_000;
const MOST_TRIES: u8 = 3;
const MOST_IDLE: usize = 2;

const RESTARTING: &str = "A background job stopped. Starting it again…";

struct Task {
    job: Job,
    message: Uint8Array,
    tries: u8,
}

struct Slot {
    id: u32,
    worker: Option<(Worker, [EventListener; 2])>,
    /// Runs until the worker is ready. A message sent before that would be lost.
    loading: Option<Timeout>,
    task: Option<Task>,
}

impl Slot {
    fn spawn(id: u32, others: &[Self], signal: &Callback<Signal>) -> Self {
        let script =
            document().document_element().and_then(|page| page.get_attribute("data-worker"));
        // Of two workers that load from one address at once, WebKit gives only one to the service
        // worker, and offline the other fails.
        let is_beside_another = others.iter().any(|other| other.loading.is_some());
        let script = script.map(|it| if is_beside_another { format!("{it}?{id}") } else { it });
        let worker = script.and_then(|script| Worker::new(&script).ok()).map(|worker| {
            let listeners = ["message", "error"].map(|kind| {
                let signal = signal.clone();
                EventListener::new(&worker, kind, move |event| {
                    let bytes = |event: &MessageEvent| Uint8Array::new(&event.data()).to_vec();
                    signal.emit(Signal::Worker { id, message: event.dyn_ref().map(bytes) });
                })
            });
            (worker, listeners)
        });
        let signal = signal.clone();
        let give_up = move || signal.emit(Signal::Worker { id, message: None });
        let loading = Some(Timeout::new(if worker.is_some() { LOADING_MS } else { 0 }, give_up));
        Self { id, worker, loading, task: None }
    }

    fn post(&self) {
        if let (Some((worker, _)), None, Some(task)) = (&self.worker, &self.loading, &self.task) {
            let _ = worker.post_message(&task.message);
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if let Some((worker, _)) = &self.worker {
            worker.terminate();
        }
    }
}

pub struct Workers {
    signal: Callback<Signal>,
    slots: Vec<Slot>,
    last_id: u32,
}

impl Workers {
    pub fn new(signal: Callback<Signal>) -> Self {
        Self { signal, slots: Vec::new(), last_id: 0 }
    }

    /// Starts a job in place of any earlier one of its kind.
    pub fn start(&mut self, request: &Request) {
        let job = request.job();
        self.cancel(job);
        self.assign(Task { job, message: request.to_bytes().as_slice().into(), tries: 1 });
    }

    pub fn cancel(&mut self, job: Job) {
        self.slots.retain_mut(|slot| {
            let cancelled = slot.task.take_if(|task| task.job == job).is_some();
            // One that is still loading has not begun, and can serve the next job.
            !cancelled || slot.loading.is_some()
        });
    }

    pub fn receive(&mut self, id: u32, message: Option<Vec<u8>>) -> Option<Event> {
        let at = self.slots.iter().position(|slot| slot.id == id)?;
        let slot = &mut self.slots[at];
        match message.and_then(|bytes| Reply::from_bytes(&bytes)) {
            Some(Reply::Ready) => {
                slot.loading = None;
                slot.post();
                None
            }
            Some(Reply::News(news)) => Some(Event::News(news)),
            Some(Reply::Done(result)) => {
                // The worker is free before the model hears, so what follows can use it.
                let job = slot.task.take()?.job;
                if self.slots.iter().filter(|slot| slot.task.is_none()).count() > MOST_IDLE {
                    self.slots.remove(at);
                }
                Some(Event::Finished(job, result))
            }
            None => {
                let task = self.slots.remove(at).task.take()?;
                if task.tries == MOST_TRIES {
                    return Some(Event::Finished(task.job, Err(Failure::WorkerLost)));
                }
                self.assign(Task { tries: task.tries + 1, ..task });
                Some(Event::Action(Action::Notice(RESTARTING.into())))
            }
        }
    }

    fn assign(&mut self, task: Task) {
        let at = self.slots.iter().position(|slot| slot.task.is_none()).unwrap_or_else(|| {
            self.last_id += 1;
            self.slots.push(Slot::spawn(self.last_id, &self.slots, &self.signal));
            self.slots.len() - 1
        });
        self.slots[at].task = Some(task);
        self.slots[at].post();
    }
}
