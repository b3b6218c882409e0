import{formatNumber as p}from"../engine/words.js";import{html as T,svg as w}from"../shared/html.js";var[g,d,b,H,E]=[320,150,10,14,27],M=9,_=6,m=["none","9 5","1 6","12 5 1 5"],S=["","m-3,-3h6v6h-6z","m0,-4.5l4.5,8h-9z"];function R({scoreboard:i,played:r}){let e=i.rounds.filter(({waiting:t})=>!t.length);if(e.length<2)return"";let o=r.map(({index:t})=>[0,...e.map(a=>a.running_totals[t])]),n=C(Math.min(...o.flat()),Math.max(...o.flat())),[h,l]=[n[0],n[n.length-1]],s=M*Math.max(...n.map(t=>p(t).length))+8,c=t=>Math.round(s+t*(g-s-H)/e.length),f=t=>Math.round(b+(l-t)/(l-h)*(d-b-E)),x=["Start",...e.map(({number:t})=>String(t))],y=j(x.map((t,a)=>({at:c(a),label:t})));function v(t,a){let u=S[Math.floor(t/m.length)%S.length];return w`<g class="colour-${r[t].position}" fill="currentColor">
      <polyline points=${a.join(" ")} fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"
        stroke-width=${r.length>m.length?1.5:2.5} stroke-dasharray=${m[t%m.length]} />
      <path d=${a.slice(1).map($=>`M${$}${u}`).join("")} />
    </g>`}let A=r.map(({name:t},a)=>T`<span>
      <svg width="36" height="10" aria-hidden="true">${v(a,["2,5","31,5"])}</svg>
      ${t} <b>${p(o[a][e.length])}</b>
    </span>`);return T`<figure class="card chart">
    <svg viewBox="0 0 ${g} ${d}" role="img" aria-label="Totals after each round, up to round ${x.at(-1)}"
      font-size="15" fill="currentColor">
      <path d=${n.map(t=>`M${s},${f(t)}H${g-H}`).join("")} stroke="#bbb" stroke-width="0.5" />
      ${n.map(t=>k(s-6,f(t)+5,"end",p(t)))}
      ${y.map(({at:t,label:a})=>k(t,d-4,"middle",a))}
      ${o.map((t,a)=>v(a,t.map((u,$)=>`${c($)},${f(u)}`)))}
    </svg>
    <figcaption>${A}</figcaption>
  </figure>`}var k=(i,r,e,o)=>w`<text x=${i} y=${r} text-anchor=${e}>${o}</text>`;function j(i){let r=({label:o})=>Math.floor(M*o.length/2),e=i.map(o=>({...o,at:Math.min(o.at,g-r(o))}));for(let o=Math.ceil(i.length/_);;o++){let n=e.filter((l,s)=>s%o===0);if(n.slice(1).map((l,s)=>l.at-n[s].at-r(l)-r(n[s])).every(l=>l>M))return n}}function C(i,r){let e=Math.max((r-i)/4,1),o=10**Math.floor(Math.log10(e)),n=o*([1,2,5].find(s=>o*s>=e)??10),h=Math.floor(i/n),l=Math.max(Math.ceil(r/n)-h,1)+1;return Array.from({length:l},(s,c)=>(h+c)*n)}export{R as totalsChart};
