import{describeQuota as p}from"../engine/profile.js";import{counted as u,formatNumber as d}from"../engine/words.js";import{html as a,nothing as $}from"../shared/html.js";import{roundTheTable as m}from"./table.js";var b=8;function y({seating:o,sides:n},t,l){let s=o.length>Math.max(4,n),i=o.map(([e,c])=>a`<b
      class="chair filled colour-${c} ${[...e].length>b?"long":""}"
      data-side-number=${s?c+1:$}
    ><span class="clamped">${e}</span></b>`),r=Object.entries(m(i)).map(([e,c])=>a`<div class="${e} ${c.length>2?"crowded":""}">${c}</div>`);return a`${r}<div class="middle">${t}<b class="clamped">${l}</b></div>`}var w=(o,n,t,l)=>a`
  <fieldset>
    <legend class="unseen">Sides</legend>
    <div class="choices">
      ${o.map(s=>a`<label class="choice">
          <input type="radio" name="sides" value=${s.value}><span>${s.label}</span>
        </label>`)}
      ${Object.entries(n.value==="singles"?{}:l).map(([s,i])=>a`<button type="button" @click=${i}>${s}</button>`)}
    </div>
  </fieldset>
  <p id="match" class="quiet" aria-live="polite">${t}</p>`;function x(o){let{end:n,opening:t,going_out:l}=o,s=n.rounds?u(n.rounds,"round"):`To ${d(n.target??0)}`,r=`open with ${[...t.by_round,...t.by_total.map(({need:e})=>e)].map(e=>t.over&&typeof e=="number"?`over ${d(e)}`:e).join(", ")}${t.by_total.length?" as your total grows":""}`;return`${s}; ${r}. Out with ${p(o,1)}${l.quota.length>1?" at first":""}.`}var _=(o,n,t)=>a`
  <p class="clamped">${o}</p>
  <button type="button" class="gold" @click=${t}>Play again</button>
  <p class="quiet clamped">${n}</p>`;export{y as chairs,_ as lastTable,x as outline,w as plan};
