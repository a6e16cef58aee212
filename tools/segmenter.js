// Injected wherever the bundle uses Intl.Segmenter, as ink and string-width do. Node's own crashes the process in
// a build with small ICU, such as Fedora's (nodejs/node#51752).
export { Segmenter as 'Intl.Segmenter' } from 'unicode-segmenter/intl-adapter';
