// The camera. It is on only while its picture can be seen.

const WANTED = { facingMode: { ideal: "environment" }, width: { ideal: 1600 }, height: { ideal: 1200 } };

/**
 * Shows the rear camera in `video`, until `signal` aborts.
 * @param {HTMLVideoElement} video
 * @param {AbortSignal} signal
 * @param {(why: string) => void} failed given the name of the browser's error
 */
export function film(video, signal, failed) {
  /** @type {MediaStream | undefined} */
  let stream;
  let asking = false;
  const isWanted = () => !signal.aborted && !document.hidden;

  function stop() {
    stream?.getTracks().forEach((track) => track.stop());
    stream = undefined;
    video.srcObject = null;
  }

  async function start() {
    asking = true;
    try {
      // A page that is not on HTTPS has no `mediaDevices`.
      if (!navigator.mediaDevices) return failed("NotFoundError");
      stream = await navigator.mediaDevices.getUserMedia({ video: WANTED });
      // The view may have closed while the person was being asked.
      if (!isWanted()) return stop();
      stream.getVideoTracks()[0].onended = () => failed("NotReadableError");
      video.srcObject = stream;
      video.play().catch(() => {});
    } catch (error) {
      if (!signal.aborted) failed(/** @type {Error} */ (error).name);
    } finally {
      asking = false;
    }
  }

  function follow() {
    if (!isWanted()) stop();
    else if (!stream && !asking) start();
  }

  addEventListener("visibilitychange", follow, { signal });
  signal.addEventListener("abort", stop);
  follow();
}
