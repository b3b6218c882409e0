import{html as e,nothing as p}from"../shared/html.js";import{roundTheTable as r}from"./table.js";var $=8;function m({seating:l,sides:a},t,i){let s=l.length>Math.max(4,a),o=l.map(([n,c])=>e`<b
      class="chair filled colour-${c} ${[...n].length>$?"long":""}"
      data-side-number=${s?c+1:p}
    ><span class="clamped">${n}</span></b>`),d=Object.entries(r(o)).map(([n,c])=>e`<div class="${n} ${c.length>2?"crowded":""}">${c}</div>`);return e`${d}<div class="middle">${t}<b class="clamped">${i}</b></div>`}var h=(l,a,t,i)=>e`
  <fieldset>
    <legend class="unseen">Sides</legend>
    <div class="choices">
      ${l.map(s=>e`<label class="choice">
          <input type="radio" name="sides" value=${s.value}><span>${s.label}</span>
        </label>`)}
      ${Object.entries(a.value==="singles"?{}:i).map(([s,o])=>e`<button type="button" @click=${o}>${s}</button>`)}
    </div>
  </fieldset>
  <p id="match" class="quiet" aria-live="polite">${t}</p>`,v=(l,a,t)=>e`
  <p class="clamped">${l}</p>
  <button type="button" class="gold" @click=${t}>Play again</button>
  <p class="quiet clamped">${a}</p>`;export{m as chairs,v as lastTable,h as plan};
