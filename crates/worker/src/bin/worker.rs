//! The worker's shell: bytes in, [`run`], bytes out.

use js_sys::Uint8Array;
use ninefold_worker::{Reply, Request, run};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// A failure here is thrown, which the page takes as this worker's death.
fn post(reply: &Reply) {
    scope().post_message(&Uint8Array::from(reply.to_bytes().as_slice())).unwrap_throw();
}

fn main() {
    let serve = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let request = Request::from_bytes(&Uint8Array::new(&event.data()).to_vec());
        let request = request.expect_throw("not a request");
        post(&Reply::Done(run(request, &mut |news| post(&Reply::News(news)))));
    });
    // It serves for as long as the worker lives.
    scope().set_onmessage(Some(serve.into_js_value().unchecked_ref()));
    post(&Reply::Ready);
}
