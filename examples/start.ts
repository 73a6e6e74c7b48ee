// `npm start` is the tour, and `npm start -- FILE` dates a text.
await (process.argv.length > 2 ? import('./date-text.js') : import('./tour.js'));

export {};
