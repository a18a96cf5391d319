// What JSX calls in the page. The build imports these wherever they are needed.

export { createElement, Fragment } from "preact";
