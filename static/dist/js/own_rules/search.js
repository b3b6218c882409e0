var a=t=>t.toLowerCase().match(/[\p{L}\d]+/gu)??[];function l(t,c){let e=a(c).map(s=>s.replace(/(..)s$/,"$1"));if(!e.length)return t;let o=t.split(`
`),r=o.map(a).map(s=>e.filter(n=>s.some(h=>h.startsWith(n))).length),i=Math.max(1,...r);return o.filter((s,n)=>r[n]===i).join(`

`)}export{l as searchPage};
