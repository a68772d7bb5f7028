// Talks to Quoridor's worker as its page does. Both functions run in the page.

export const spawnEngine = () => globalThis.parlour.spawn('quoridor_worker');

/** A worker's replies to one question, given each file that it asks for, and how long they took. */
export function converse({ worker, question }) {
  return new Promise((resolve, reject) => {
    const [start, replies] = [performance.now(), []];
    const ask = () => worker.postMessage(JSON.stringify(question));
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data }) => {
      if (data !== 'h') replies.push(data);
      if (data[0] === 'a') resolve({ ms: performance.now() - start, replies });
      else if (data[0] === 'w') globalThis.parlour.fetchData(data.slice(1)).then((file) => worker.postMessage(file)).then(ask, reject);
      else if (!'hp'.includes(data[0])) reject(new Error(data));
    };
    ask();
  });
}
