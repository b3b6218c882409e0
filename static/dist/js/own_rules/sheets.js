import{leftoverLabel as p}from"../engine/profile.js";import{html as e}from"../shared/html.js";import{codeOf as l}from"./code.js";import{aboutTheTable as c,figures as u,glance as g,openings as w}from"./glance.js";var _=5,N=t=>e`
  <header class="row spread">
    <div><h2>${t.name}</h2><p>${c(t)}</p></div>
    ${l(t)}
  </header>
  ${g(t)}
`,y=([t,a],n)=>e`${n?" · ":""}${t}&nbsp;<b>${a}</b>`;function R(t,a){let n=Array.from({length:a},()=>e`<td></td>`),[r,d]=[w(t),t.opening.by_round.length>0],h=["Books and bonuses",...t.cards.table_scores||t.cards.negative_unless?["Cards on the table"]:[],`− ${p(t)}`,"This round","Total so far"],$=o=>e`<tbody>
    ${h.map((s,m)=>e`<tr>
        ${m?"":e`<th scope="rowgroup" rowspan=${h.length}>
          Round ${o+1}<br />${d?e`Open with <b>${(r[o]??r.at(-1)).text}</b>`:""}
        </th>`}
        <th scope="row">${s}</th>${n}
      </tr>`)}
  </tbody>`,b=[...d?[]:[["Open with",r.map(({label:o,text:s})=>[o,s])]],...u(t)];return e`
    <header class="row spread"><h2>${t.name}</h2><p>${c(t)}</p></header>
    <table class="blank-scores">
      <thead><tr><th scope="row" colspan="2">Names</th>${n}</tr></thead>
      ${Array.from({length:t.end.rounds??_},(o,s)=>$(s))}
    </table>
    <footer>
      ${b.map(([o,s])=>e`<p>${o}: ${s.map(y)}</p>`)}
    </footer>
  `}export{N as cheatSheet,R as scoreSheet};
