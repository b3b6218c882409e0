import{leftoverLabel as p}from"../engine/profile.js";import{html as e}from"../shared/html.js";import{codeOf as l}from"./code.js";import{aboutTheTable as c,figures as u,glance as g,openings as w}from"./glance.js";var _=5,N=t=>e`
  <header class="row spread">
    <div><h2>${t.name}</h2><p>${c(t)}</p></div>
    ${l(t)}
  </header>
  ${g(t)}
`;function R(t,$){let r=Array.from({length:$},()=>e`<td></td>`),[n,d]=[w(t),t.opening.by_round.length>0],h=["Books and bonuses",...t.cards.table_scores||t.cards.negative_unless?["Cards on the table"]:[],`− ${p(t)}`,"This round","Total so far"],m=o=>e`<tbody>
    ${h.map((s,a)=>e`<tr>
        ${a?"":e`<th scope="rowgroup" rowspan=${h.length}>
          Round ${o+1}<br />${d?e`Open with <b>${(n[o]??n.at(-1)).text}</b>`:""}
        </th>`}
        <th scope="row">${s}</th>${r}
      </tr>`)}
  </tbody>`,b=[...d?[]:[["Open with",n.map(({label:o,text:s})=>[`${o}:`,s])]],...u(t)];return e`
    <header class="row spread"><h2>${t.name}</h2><p>${c(t)}</p></header>
    <table class="blank-scores">
      <thead><tr><th scope="row" colspan="2">Names</th>${r}</tr></thead>
      ${Array.from({length:t.end.rounds??_},(o,s)=>m(s))}
    </table>
    <footer>
      ${b.map(([o,s])=>e`<p><b>${o}:</b> ${s.map(a=>a.join(" ")).join(" · ")}</p>`)}
    </footer>
  `}export{N as cheatSheet,R as scoreSheet};
